import type { LogEvent } from '@tidepet/core';
import { joined } from '../awaitable.js';
import { logError } from '../errors.js';
import type { LogFrame } from '../ports/store.js';
import { Checkpointer } from './checkpointer.js';
import { claimLog, type NewLogOptions } from './createLog.js';
import { allowedOrigin, Framer, originFrames } from './framer.js';
import { RetryingWriter } from './retryingWriter.js';

const FRAMES_PER_COMMIT = 256;

export type EventBatches = Iterable<readonly LogEvent[]> | AsyncIterable<readonly LogEvent[]>;

export interface WriteLogOptions extends NewLogOptions {
  /** The first event is the origin. Later checkpoints are dropped, and made afresh. */
  readonly events: EventBatches;
}

async function* commitsOf(options: WriteLogOptions): AsyncGenerator<LogFrame[]> {
  const { codec, events } = options;
  let framer: Framer | undefined;
  for await (const batch of events) {
    for (const event of batch) {
      if (framer === undefined) {
        const origin = allowedOrigin(event);
        framer = new Framer(codec, new Checkpointer(origin));
        yield await originFrames(codec, origin);
        continue;
      }
      framer.add(event);
      if (framer.frameCount >= FRAMES_PER_COMMIT) yield await joined(framer.take());
    }
  }
  if (framer === undefined) throw logError('missing-origin', 'There are no events.');
  framer.endFrame();
  if (framer.frameCount > 0) yield await joined(framer.take());
}

/** Writes a whole new log, with few syncs and in constant memory. */
export async function writeLog(options: WriteLogOptions): Promise<void> {
  let store: RetryingWriter | undefined;
  try {
    for await (const frames of commitsOf(options)) {
      store ??= new RetryingWriter(await claimLog(options), options);
      await store.append(frames);
    }
  } catch (error) {
    await store?.close().catch(() => undefined);
    throw error;
  }
  await store?.close();
}
