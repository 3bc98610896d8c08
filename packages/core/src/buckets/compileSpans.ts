import type { LogEvent } from '../log/events.js';
import { failureTimeMs, type EndedSpan } from '../model/span.js';
import { BUCKET_MS, TICKS_PER_BUCKET } from '../model/time.js';
import type { Work } from './kernel.js';
import { workOf } from './spanWork.js';
import { sweepBuckets, tapeLength, type SortedWork } from './sweep.js';

function sortWork(sortedSpans: readonly EndedSpan[]): SortedWork {
  const work: Work[] = [];
  const failuresMs: number[] = [];
  for (const span of sortedSpans) {
    if (span.isContainer) continue;
    work.push(workOf(span, Math.max(0, span.startMs), Math.max(0, span.endMs)));
    const failedAtMs = failureTimeMs(span);
    if (failedAtMs !== undefined) failuresMs.push(Math.max(0, failedAtMs));
  }
  return { work, failuresMs: Float64Array.from(failuresMs).sort() };
}

/**
 * A whole file's spans as the events that follow a birth: spans and buckets in time order,
 * then the end. Spans that start together keep the order in which they are given.
 */
export function* compileSpans(
  spans: readonly EndedSpan[],
  durationMs = 0,
): Generator<LogEvent, void> {
  const sortedSpans = spans.toSorted((left, right) => left.startMs - right.startMs);
  const sorted = sortWork(sortedSpans);
  const lastEndMs = spans.reduce((latest, span) => Math.max(latest, span.endMs), durationMs);
  let spanIndex = 0;
  function* spansBefore(timeMs: number): Generator<LogEvent, void> {
    let span = sortedSpans[spanIndex];
    while (span !== undefined && span.startMs < timeMs) {
      yield { type: 'span-ended', span };
      span = sortedSpans[++spanIndex];
    }
  }
  for (const bucket of sweepBuckets(sorted)) {
    yield* spansBefore(bucket.simTimeMs + BUCKET_MS);
    yield { type: 'bucket', bucket };
  }
  yield* spansBefore(Infinity);
  const tick = tapeLength(sorted, lastEndMs) * TICKS_PER_BUCKET;
  yield { type: 'end', tick, durationMs: lastEndMs };
}
