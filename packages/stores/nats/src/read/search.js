import { logError } from '@tidepet/log';
import { batchSequenceOf, endOf, latestCheckpointOf } from '../format/envelope.js';
import { Assembler } from './assembler.js';
export async function lastMessageOf(subject, signal) {
    const last = await subject.last(signal);
    if (last !== undefined)
        return last;
    const check = 'The stream has no pet of that name, or all of it has expired.';
    throw logError('log-not-found', check, { log: subject.name });
}
/**
 * The first message that `isPast` a point, or else the last. Ticks and positions only grow with
 * the stream's sequence, so it bisects that, and no index has to be kept.
 */
async function bisect(subject, last, isPast) {
    if (!isPast(last))
        return last;
    const oldest = (await subject.firstFrom(1)) ?? last;
    if (isPast(oldest))
        return oldest;
    let found = last;
    let [low, high] = [oldest.sequence + 1, last.sequence];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        const message = (await subject.firstFrom(middle)) ?? last;
        if (isPast(message))
            [found, high] = [message, middle];
        else
            low = message.sequence + 1;
    }
    return found;
}
/** The stream sequence from which to read, so as to reach the frame at `position`. */
export async function findSequence(subject, last, position) {
    if (position === 0)
        return 1;
    if (position >= last.position)
        return batchSequenceOf(last);
    return batchSequenceOf(await bisect(subject, last, (message) => endOf(message) > position));
}
async function firstFrameOf(subject, first) {
    const assembler = new Assembler(subject.name);
    for (let message = first; message !== undefined;) {
        const [frame] = assembler.add(message);
        if (frame !== undefined)
            return frame;
        message = await subject.firstFrom(message.sequence + 1);
    }
    return undefined;
}
export async function findCheckpoint(subject, tick, beforePosition) {
    const isPast = (message) => message.lastTick > tick || endOf(message) > beforePosition;
    let sequence = latestCheckpointOf(await bisect(subject, await lastMessageOf(subject), isPast));
    while (sequence > 0) {
        const message = await subject.firstFrom(sequence);
        const hasExpired = message?.sequence !== sequence;
        if (hasExpired)
            return undefined;
        const frame = await firstFrameOf(subject, message);
        if (frame && frame.tick <= tick && frame.position < beforePosition)
            return frame;
        sequence = message.checkpointSequence < sequence ? message.checkpointSequence : 0;
    }
    return undefined;
}
