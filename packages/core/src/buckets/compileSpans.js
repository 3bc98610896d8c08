import { failureTimeMs } from '../model/span.js';
import { BUCKET_MS, TICKS_PER_BUCKET } from '../model/time.js';
import { workOf } from './spanWork.js';
import { sweepBuckets, tapeLength } from './sweep.js';
function shownWork(sortedSpans) {
    const items = sortedSpans.filter((span) => !span.isContainer);
    const failuresMs = items.map(failureTimeMs).filter((timeMs) => timeMs !== undefined);
    return {
        items,
        workOf: (span) => workOf(span, Math.max(0, span.startMs), Math.max(0, span.endMs)),
        failuresMs: Float64Array.from(failuresMs, (timeMs) => Math.max(0, timeMs)).sort(),
    };
}
/**
 * A whole file's spans as the events that follow a birth: spans and buckets in time order,
 * then the end. Spans that start together keep the order in which they are given.
 */
export function* compileSpans(spans, durationMs = 0) {
    const sortedSpans = spans.toSorted((left, right) => left.startMs - right.startMs);
    const sorted = shownWork(sortedSpans);
    const lastEndMs = spans.reduce((latest, span) => Math.max(latest, span.endMs), durationMs);
    let spanIndex = 0;
    function* spansBefore(timeMs) {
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
