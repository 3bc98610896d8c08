import { coreError } from '../errors/catalogue.js';
import { describeValue, isNumberIn } from '../errors/fields.js';
import { gapBucket } from '../model/bucket.js';
import { CHANNELS } from '../model/channels.js';
import { checkInputLimit } from '../recording/history.js';
import { interpretEventV1, readEventV1 } from './eventV1.js';
import { latestOfEachId } from './latestOfEachId.js';
import { sweepBuckets, tapeLength } from './sweep.js';
function readTrace(values) {
    if (typeof values?.[Symbol.iterator] !== 'function') {
        throw coreError('invalid-event', 'The events must be a list.', {
            found: describeValue(values),
        });
    }
    const events = [...values];
    for (let index = 0; index < events.length; index++) {
        if (readEventV1(events[index], { index }).traceId !== events[0]?.traceId) {
            throw coreError('several-traces', 'This event has another traceId.', { index });
        }
    }
    return events;
}
function byStartThenId(left, right) {
    return left.startTime - right.startTime || (left.id < right.id ? -1 : 1);
}
function workOf(event) {
    const { endMs, agentId, isContinuation, isWaiting } = interpretEventV1(event);
    return {
        startMs: event.startTime,
        endMs,
        channelIndex: CHANNELS.indexOf(event.category),
        agentId,
        loopName: isContinuation ? undefined : event.name,
        isWaiting,
    };
}
function shownWork(events) {
    const parentIds = new Set();
    for (const { parentId } of events) {
        if (parentId !== undefined)
            parentIds.add(parentId);
    }
    const failuresMs = [];
    const items = [];
    let lastEndMs = 0;
    for (const event of events) {
        const { isContainer, failedAtMs, endMs } = interpretEventV1(event);
        if (isContainer || (event.category === 'orchestration' && parentIds.has(event.id)))
            continue;
        if (failedAtMs !== undefined)
            failuresMs.push(failedAtMs);
        lastEndMs = Math.max(lastEndMs, endMs);
        items.push(event);
    }
    items.sort(byStartThenId);
    return { items, workOf, failuresMs: Float64Array.from(failuresMs).sort(), lastEndMs };
}
/** Compiles one trace into a contiguous tape. It never scrubs: agent ids pass through. */
export function compilePetTelemetry(events, durationMs = 0) {
    if (!isNumberIn(durationMs, 0, Number.MAX_VALUE)) {
        const found = describeValue(durationMs);
        throw coreError('invalid-event', 'durationMs must be a number, at least 0.', { found });
    }
    const sorted = shownWork(latestOfEachId(readTrace(events)));
    const length = tapeLength(sorted, Math.max(sorted.lastEndMs, durationMs));
    checkInputLimit(length, 0);
    const tape = [];
    for (const bucket of sweepBuckets(sorted)) {
        while (tape.length < bucket.sequence)
            tape.push(gapBucket(tape.length));
        tape.push(bucket);
    }
    while (tape.length < length)
        tape.push(gapBucket(tape.length));
    return tape;
}
