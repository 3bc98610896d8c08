import { gzipSync } from 'node:zlib';
import { protobufCodec } from '@tidepet/codec-protobuf';
import type { LogEvent } from '@tidepet/core';
import { createMemoryStore, writeLog, type LogFrame } from '@tidepet/log';
import { STATE_FACT_KIND } from '@tidepet/plugin-api';
import {
  originOf,
  pricedEvents,
  summarise,
  WaterfallBuilder,
  type EventStream,
  type SummariseOptions,
  type Summary,
  type Waterfall,
} from '@tidepet/projections';
import type { PackedLog } from './page/reportData.js';
import { IdReplacer } from './withoutIds.js';

const NAME = 'report';

export interface PackedRun {
  readonly log: PackedLog;
  readonly summary: Summary;
  readonly waterfall: Waterfall;
}

/** For an input with no times, how long it plays. */
export function shownMs({ durationMs, playbackMs }: Summary): number {
  return durationMs ?? playbackMs;
}

/** A recorder's state serves only the next recorder, and is full of hashes. */
function isShown(event: LogEvent): boolean {
  return event.type !== 'fact' || event.kind !== STATE_FACT_KIND;
}

/** A span's end repeats all of its start. */
function withoutEndedStarts(events: readonly LogEvent[]): LogEvent[] {
  const ended = new Set(
    events.flatMap((event) => (event.type === 'span-ended' ? event.span.id : [])),
  );
  return events.filter((event) => event.type !== 'span-started' || !ended.has(event.span.id));
}

/** Fractions of a millisecond do not compress, and the page shows none. Spans are not in the state hash. */
function inWholeMs(event: LogEvent): LogEvent {
  if (event.type !== 'span-ended') return event;
  const { startMs, endMs, failedAtMs } = event.span;
  const times = { startMs: Math.round(startMs), endMs: Math.round(endMs) };
  const failure = failedAtMs !== undefined && { failedAtMs: Math.round(failedAtMs) };
  return { ...event, span: { ...event.span, ...times, ...failure } };
}

async function framesOf(events: EventStream): Promise<LogFrame[]> {
  const store = createMemoryStore();
  await writeLog({ store, name: NAME, codec: protobufCodec, events });
  const reader = await store.openReader(NAME);
  const frames: LogFrame[] = [];
  for await (const batch of reader.read()) frames.push(...batch);
  return frames;
}

/** Reads the events once. Neither the log nor the summary that it gives holds a hash of an id. */
export async function packLog(events: EventStream, options: SummariseOptions): Promise<PackedRun> {
  const ids = new IdReplacer();
  const replayed: LogEvent[][] = [];
  async function* keepingReplayed(): AsyncGenerator<readonly LogEvent[]> {
    for await (const batch of pricedEvents(events, options.prices)) {
      replayed.push(batch.filter(isShown).map((event) => ids.inEvent(event)));
      yield batch;
    }
  }
  const summary = await summarise(keepingReplayed(), options);
  const kept = withoutEndedStarts(replayed.flat()).map(inWholeMs);
  const builder = new WaterfallBuilder(originOf(kept[0]));
  for (const event of kept) builder.add(event);
  const frames = await framesOf([kept]);
  const log: PackedLog = {
    frames: frames.map(({ kind, tick, bytes }) => [kind, tick, bytes.length]),
    gzip: gzipSync(Buffer.concat(frames.map(({ bytes }) => bytes)), { level: 9 }).toString(
      'base64',
    ),
  };
  const views = summary.views.map((view) => ids.inView(view));
  const waterfall = builder.waterfall(summary.startMs + shownMs(summary));
  return { log, summary: { ...summary, views }, waterfall };
}
