import { createHash } from 'node:crypto';
import { isRecord } from '@tidepet/core';
import { verifyLog, type EventBatch, type LogReader, type Verification } from '@tidepet/log';

/** What a copy must share with its log. The state hash alone does not cover spans and facts. */
export interface Fingerprint extends Verification {
  readonly eventDigest: string;
  readonly factDigest: string;
  /** The last frame that was read. A log that is being written may have more by now. */
  readonly lastPosition: number;
}

export interface FingerprintOptions {
  /** Whether damage that a reader can work around is a problem. */
  readonly strict: boolean;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: { eventCount: number }) => void) | undefined;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)),
  );
}

export async function fingerprintOf(
  reader: LogReader,
  { strict, signal, onProgress }: FingerprintOptions,
): Promise<Fingerprint> {
  const [events, facts] = [createHash('sha256'), createHash('sha256')];
  let lastPosition = -1;
  async function* read(): AsyncGenerator<EventBatch> {
    for await (const batch of reader.read({ strict })) {
      signal?.throwIfAborted();
      for (const event of batch.events) {
        // Checkpoints are made afresh in a copy. A codec may give a fact's fields in any order.
        if (event.type === 'fact') facts.update(JSON.stringify(event, withSortedKeys));
        else if (event.type !== 'checkpoint') events.update(JSON.stringify(event));
      }
      lastPosition = batch.position;
      yield batch;
    }
  }
  const { header, origin } = reader;
  const seek: LogReader['seek'] = (tick) => reader.seek(tick);
  const digesting = { header, origin, read, seek, close: () => reader.close() };
  const verification = await verifyLog(digesting, { onProgress });
  const digests = { eventDigest: events.digest('hex'), factDigest: facts.digest('hex') };
  return { ...verification, ...digests, lastPosition };
}
