import { gzipSync } from 'node:zlib';
import { protobufCodec } from '@tidepet/codec-protobuf';
import type { LogEvent } from '@tidepet/core';
import { createMemoryStore, writeLog, type LogFrame } from '@tidepet/log';
import {
  summarise,
  type EventStream,
  type SummariseOptions,
  type Summary,
} from '@tidepet/projections';
import type { PackedLog } from './page/reportData.js';
import { createIdReplacer } from './withoutIds.js';

const NAME = 'report';

export interface PackedRun {
  readonly log: PackedLog;
  readonly summary: Summary;
}

function isReplayed({ type }: LogEvent): boolean {
  return type !== 'span-started' && type !== 'span-ended';
}

async function framesOf(events: EventStream): Promise<LogFrame[]> {
  const store = createMemoryStore();
  await writeLog({ store, name: NAME, codec: protobufCodec, events });
  const reader = await store.openReader(NAME);
  const frames: LogFrame[] = [];
  for await (const batch of reader.read()) frames.push(...batch);
  return frames;
}

/** Reads the events once. Spans go into the summary alone, since replay has no use for them. */
export async function packLog(events: EventStream, options: SummariseOptions): Promise<PackedRun> {
  const replaceIds = createIdReplacer();
  const replayed: LogEvent[][] = [];
  async function* keepingReplayed(): AsyncGenerator<readonly LogEvent[]> {
    for await (const batch of events) {
      replayed.push(batch.filter(isReplayed).map(replaceIds));
      yield batch;
    }
  }
  const summary = await summarise(keepingReplayed(), options);
  const frames = await framesOf(replayed);
  const log: PackedLog = {
    frames: frames.map(({ kind, tick, bytes }) => [kind, tick, bytes.length]),
    gzip: gzipSync(Buffer.concat(frames.map(({ bytes }) => bytes))).toString('base64'),
  };
  return { log, summary };
}
