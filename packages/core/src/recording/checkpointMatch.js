import { coreError } from '../errors/catalogue.js';
import { describeValue } from '../errors/fields.js';
import { PetError } from '../errors/petError.js';
import { firstTickOf, isEmptyBucket } from '../model/bucket.js';
import { readBucket } from '../model/readBucket.js';
import { isDue, TICKS_PER_BUCKET, tickToMs } from '../model/time.js';
function firstMissedBucket(shape, tape) {
    for (let index = shape.bucketIndex + 1; index < tape.length; index++) {
        const bucket = tape[index];
        if (firstTickOf(bucket) > shape.world.tick)
            break;
        if (!isEmptyBucket(bucket))
            return index;
    }
    return undefined;
}
/** Refuses a checkpoint that belongs to another recording, or to another moment of this one. */
export function checkCursors(shape, checksum, history, place) {
    const { tape, touches } = history;
    const { bucketIndex, interactionIndex } = shape;
    const { tick } = shape.world;
    const fault = (code, check, details) => coreError(code, check, { ...place, tick, timeMs: tickToMs(tick), ...details });
    const bucketCursor = (index) => ({
        index,
        dueMs: tape[index]?.simTimeMs,
        field: 'bucketIndex',
        expected: tape.findLastIndex((item) => firstTickOf(item) <= tick),
        found: bucketIndex,
    });
    const touchCursor = (index) => ({
        index,
        dueMs: touches[index]?.timeMs,
        field: 'interactionIndex',
        expected: touches.findLastIndex((item) => isDue(item.timeMs, tick)) + 1,
        found: interactionIndex,
    });
    if (!history.matches(checksum)) {
        const details = {
            field: 'history',
            expected: history.checksum,
            found: describeValue(checksum),
        };
        throw fault('mismatch-history', 'The tape or the touches have changed since.', details);
    }
    const bucket = tape[bucketIndex];
    if (bucket !== undefined && firstTickOf(bucket) > tick) {
        const details = bucketCursor(bucketIndex);
        throw fault('mismatch-bucket-ahead', 'The bucket at its cursor is not yet due.', details);
    }
    const missedIndex = firstMissedBucket(shape, tape);
    if (missedIndex !== undefined) {
        const details = bucketCursor(missedIndex);
        throw fault('mismatch-bucket-behind', 'A due bucket after its cursor is not empty.', details);
    }
    const applied = touches[interactionIndex - 1];
    if (applied !== undefined && !isDue(applied.timeMs, tick)) {
        const details = touchCursor(interactionIndex - 1);
        throw fault('mismatch-touch-ahead', 'A touch before its cursor is not yet due.', details);
    }
    const next = touches[interactionIndex];
    if (next !== undefined && isDue(next.timeMs, tick)) {
        const details = touchCursor(interactionIndex);
        throw fault('mismatch-touch-behind', 'The touch at its cursor is already due.', details);
    }
}
function isSameBucket(value, bucket) {
    if (bucket === undefined)
        return value === undefined;
    try {
        return JSON.stringify(readBucket(value)) === JSON.stringify(bucket);
    }
    catch (error) {
        if (error instanceof PetError)
            return false;
        throw error;
    }
}
/** The bucket that is current at a checkpoint, which its frame must also hold. */
export function checkTelemetry(shape, telemetry, history, place) {
    const { tick } = shape.world;
    const bucket = history.tape[shape.bucketIndex];
    const current = bucket && tick < firstTickOf(bucket) + TICKS_PER_BUCKET ? bucket : undefined;
    if (isSameBucket(telemetry, current))
        return current;
    const expected = current === undefined ? 'nothing' : `bucket ${current.sequence}`;
    const check = 'frame.telemetry must be the bucket that is current, or absent when none is.';
    const details = { tick, index: shape.bucketIndex, expected, found: describeValue(telemetry) };
    throw coreError('mismatch-telemetry', check, { ...place, ...details });
}
