import { coreError } from '../errors/catalogue.js';
import { copyBucket, firstTickOf, freezeBucket, gapBucket } from '../model/bucket.js';
import { readBucket } from '../model/readBucket.js';
import { readInteraction } from '../model/interaction.js';
import { TICKS_PER_BUCKET, tickToMs } from '../model/time.js';
import { checkAge, checkInputLimit } from './history.js';
const MAX_RESUME_TICKS = 24;
/** Journals a touch for the next tick. Branching discards every touch not yet applied. */
export function journalTouch(simulation, request, isBranch) {
    const { touches, touchIndex, world } = simulation;
    const touch = readInteraction({ timeMs: tickToMs(world.tick + 1), ...request });
    if (isBranch)
        touches.length = touchIndex;
    while ((touches.at(-1)?.timeMs ?? 0) > touch.timeMs)
        touches.pop();
    touches.push(Object.freeze(touch));
}
function fillGaps(tape, length) {
    // A silence too long for any recording would only exhaust memory.
    checkInputLimit(length - tape.length, 0);
    while (tape.length < length)
        tape.push(freezeBucket(gapBucket(tape.length)));
}
function placeInSparseTape({ tape, bucketIndex }, bucket) {
    let index = bucketIndex + 1;
    while ((tape[index]?.sequence ?? Infinity) < bucket.sequence)
        index++;
    tape.splice(index, tape[index]?.sequence === bucket.sequence ? 1 : 0, bucket);
}
/** Puts a live bucket in the next slot, replacing any that is there. */
export function acceptBucket(simulation, value, isSegmented) {
    const { tape, world } = simulation;
    const sequence = Math.floor(world.tick / TICKS_PER_BUCKET) + 1;
    const bucket = freezeBucket(copyBucket(readBucket(value), sequence));
    checkAge(firstTickOf(bucket));
    if (isSegmented) {
        placeInSparseTape(simulation, bucket);
    }
    else {
        fillGaps(tape, sequence);
        tape[sequence] = bucket;
    }
    simulation.liveFromTick ??= world.tick + 1;
}
/** The tick at which the last live bucket stops being current. */
export function resumeTick({ tape, world }) {
    const last = tape.at(-1);
    if (last === undefined)
        throw coreError('not-live', 'This world has no tape.');
    const endTick = firstTickOf(last) + TICKS_PER_BUCKET;
    if (endTick - world.tick <= MAX_RESUME_TICKS)
        return Math.max(endTick, world.tick);
    const check = `A live tape ends at most ${MAX_RESUME_TICKS} ticks after its playhead.`;
    throw coreError('not-live', check, { tick: world.tick, endTick });
}
