import { coreError } from '../errors/catalogue.js';
import { describeValue, isNumberIn } from '../errors/fields.js';
import { gapBucket, type Bucket } from '../model/bucket.js';
import { CHANNEL_TRAITS } from '../model/channels.js';
import { checkInputLimit } from '../recording/history.js';
import { interpretEventV1, readEventV1, type EventV1 } from './eventV1.js';
import type { Work } from './kernel.js';
import { sweepBuckets, tapeLength, type SortedWork } from './sweep.js';

function latestOfEachId(events: Iterable<EventV1>): EventV1[] {
  const byId = new Map<string, EventV1>();
  let traceId: string | undefined;
  let index = 0;
  for (const value of events) {
    const event = readEventV1(value, { index });
    traceId ??= event.traceId;
    if (event.traceId !== traceId) {
      throw coreError('several-traces', 'This event has another traceId.', { index });
    }
    byId.set(event.id, event);
    index++;
  }
  return [...byId.values()];
}

function byStartThenId(left: EventV1, right: EventV1): number {
  return left.startTime - right.startTime || (left.id < right.id ? -1 : 1);
}

function sortWork(events: EventV1[]): SortedWork {
  const parentIds = new Set<string>();
  for (const { parentId } of events) {
    if (parentId !== undefined) parentIds.add(parentId);
  }
  const work: Work[] = [];
  const failuresMs: number[] = [];
  for (const event of events.sort(byStartThenId)) {
    const meaning = interpretEventV1(event);
    if (meaning.isContainer) continue;
    if (event.category === 'orchestration' && parentIds.has(event.id)) continue;
    if (meaning.failedAtMs !== undefined) failuresMs.push(meaning.failedAtMs);
    work.push({
      startMs: event.startTime,
      endMs: meaning.endMs,
      channelIndex: CHANNEL_TRAITS[event.category].index,
      agentId: meaning.agentId,
      loopName: meaning.isContinuation ? undefined : event.name,
      isWaiting: meaning.isWaiting,
    });
  }
  return { work, failuresMs: Float64Array.from(failuresMs).sort() };
}

/** Compiles one trace into a contiguous tape. It never scrubs: agent ids pass through. */
export function compilePetTelemetry(events: Iterable<EventV1>, durationMs = 0): Bucket[] {
  if (!isNumberIn(durationMs, 0, Number.MAX_VALUE)) {
    const found = describeValue(durationMs);
    throw coreError('invalid-event', 'durationMs must be a number, at least 0.', { found });
  }
  const sorted = sortWork(latestOfEachId(events));
  const length = tapeLength(sorted, durationMs);
  checkInputLimit(length, 0);
  const tape: Bucket[] = [];
  for (const bucket of sweepBuckets(sorted)) {
    while (tape.length < bucket.sequence) tape.push(gapBucket(tape.length));
    tape.push(bucket);
  }
  while (tape.length < length) tape.push(gapBucket(tape.length));
  return tape;
}
