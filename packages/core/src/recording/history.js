import { coreError } from '../errors/catalogue.js';
import { readBucket } from '../model/readBucket.js';
import { readInteraction } from '../model/interaction.js';
import { hashText } from '../model/random.js';
import { MAX_TICK } from '../model/time.js';
export const MAX_RECORDING_BUCKETS = 216000;
export const MAX_RECORDING_TOUCHES = 100000;
export function checkInputLimit(buckets, touches) {
    if (buckets <= MAX_RECORDING_BUCKETS && touches <= MAX_RECORDING_TOUCHES)
        return;
    const check = 'One recording holds at most 216,000 buckets (24 hours) and 100,000 touches.';
    throw coreError('input-limit', check, { buckets, touches });
}
/** Past this, a world could write a checkpoint or a bucket that no reader accepts. */
export function checkAge(tick) {
    if (tick <= MAX_TICK)
        return;
    throw coreError('input-limit', 'A pet lives for at most 100 years.', { found: tick });
}
export function checkSequence(index, found, isContiguous, last, place) {
    if (isContiguous ? found === index : found > last)
        return;
    const expected = isContiguous ? index : `above ${last}`;
    const check = isContiguous ? 'Sequences must run 0, 1, 2 and so on.' : 'Sequences must rise.';
    throw coreError('tape-order', check, { ...place, list: 'tape', index, expected, found });
}
export function readTape(values, isContiguous) {
    let lastSequence = -1;
    return Array.from(values, (value, index) => {
        const bucket = readBucket(value, { list: 'tape', index });
        checkSequence(index, bucket.sequence, isContiguous, lastSequence);
        lastSequence = bucket.sequence;
        return bucket;
    });
}
function readTouches(values) {
    let lastMs = 0;
    return Array.from(values, (value, index) => {
        const touch = readInteraction(value, lastMs, { list: 'interactions', index });
        lastMs = touch.timeMs;
        return Object.freeze(touch);
    });
}
/** The `history` checksum, taken piece by piece so that no whole recording is one string. */
export class HistoryChecksum {
    #hash = hashText('[[');
    #separator = '';
    addBucketText(json) {
        this.#hash = hashText(json, hashText(this.#separator, this.#hash));
        this.#separator = ',';
    }
    finish(touches) {
        return hashText(`],${JSON.stringify(touches)}]`, this.#hash);
    }
}
export function historyOf(tape, touches) {
    const checksum = new HistoryChecksum();
    for (const bucket of tape)
        checksum.addBucketText(JSON.stringify(bucket));
    return checksum.finish(touches);
}
/** A checked tape and touches, with unknown keys dropped. */
export class History {
    tape;
    touches;
    #writtenTape;
    #writtenTouches;
    #checksum;
    constructor(tape, touches, isContiguous) {
        if (!Array.isArray(tape) || !Array.isArray(touches)) {
            throw coreError('invalid-recording', 'The tape and the touches must be lists.');
        }
        checkInputLimit(tape.length, touches.length);
        this.tape = readTape(tape, isContiguous);
        this.touches = readTouches(touches);
        this.#writtenTape = tape;
        this.#writtenTouches = touches;
    }
    get checksum() {
        return (this.#checksum ??= historyOf(this.tape, this.touches));
    }
    /** A checksum may be of the format's key order, or of the keys as they were written. */
    matches(checksum) {
        if (checksum === this.checksum)
            return true;
        try {
            if (checksum === historyOf(this.#writtenTape, this.#writtenTouches))
                return true;
            const tape = withUnknownKeysLast(this.tape, this.#writtenTape);
            return checksum === historyOf(tape, withUnknownKeysLast(this.touches, this.#writtenTouches));
        }
        catch {
            // An unknown key held something that JSON cannot write, so no checksum was taken of it.
            return false;
        }
    }
}
function withUnknownKeysLast(known, written) {
    return known.map((item, index) => ({ ...item, ...written[index] }));
}
