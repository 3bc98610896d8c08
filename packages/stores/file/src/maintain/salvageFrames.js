import { ignoring } from '../errors.js';
import { BLOCK_TYPES, decodeBlock, findBlock, isSeal } from '../format/block.js';
import { parseSegmentHeader } from '../format/segmentHeader.js';
import { readBytes } from '../read/segment.js';
const MISSING = { reason: 'A segment is missing.' };
/** Follows a salvage through the log, and names each run of frames that it had to pass over. */
class Trail {
    position;
    #tick = 0;
    /** The first fault since the last frame that was saved. */
    #fault;
    #onLoss;
    constructor(position, onLoss) {
        this.position = position;
        this.#onLoss = onLoss;
    }
    noteFault(fault) {
        this.#fault ??= fault;
    }
    /** The log is known to be whole up to `position`, or to have lost frames before it. */
    reach(position, toTick) {
        if (position < this.position)
            return;
        if (position > this.position) {
            const frameCount = position - this.position;
            this.#report({ ...MISSING, ...this.#fault, frameCount, toTick });
        }
        this.#fault = undefined;
        this.position = position;
    }
    pass(frame) {
        this.reach(frame.position, frame.tick);
        this.position++;
        this.#tick = frame.tick;
    }
    finish() {
        if (this.#fault)
            this.#report(this.#fault);
    }
    #report(loss) {
        this.#onLoss({ ...loss, position: this.position, fromTick: this.#tick });
    }
}
function* framesOf(bytes, file, trail) {
    const segment = file.name;
    const parsed = parseSegmentHeader(bytes);
    let offset = typeof parsed === 'string' ? 0 : parsed.endOffset;
    const noteDamage = () => trail.noteFault({ reason: 'A block is damaged.', segment, offset });
    for (let block = findBlock(bytes, offset); block; block = findBlock(bytes, offset)) {
        const frames = decodeBlock(block);
        if (block.offset > offset || frames === undefined)
            noteDamage();
        offset = block.endOffset;
        if (isSeal(block)) {
            trail.reach(block.position);
            const isNextDue = block.type === BLOCK_TYPES.sealBeforeNext && block.position === trail.position;
            if (isNextDue)
                trail.noteFault(MISSING);
            return;
        }
        for (const frame of frames ?? []) {
            if (frame.position < trail.position)
                continue;
            trail.pass(frame);
            yield frame;
        }
    }
    if (offset < bytes.length || file.isSealed) {
        trail.noteFault({ reason: 'The end of a segment is damaged or cut off.', segment, offset });
    }
}
/** A writer may have sealed the segment since the folder was listed. */
async function readOrSealed(folder, file) {
    const bytes = await readBytes(folder, file.name).catch(ignoring('ENOENT'));
    return bytes ?? readBytes(folder, file.name.replace(/open$/, 'seg'));
}
/** Every frame that passes its checksums, once each and in order. */
export async function* salvageFrames(folder, { files, foreign, startPosition, resumePosition }, onLoss) {
    for (const { name } of foreign) {
        onLoss({ reason: 'A segment belongs to another log, and was left out.', segment: name });
    }
    const trail = new Trail(startPosition, onLoss);
    for (const file of files)
        yield* framesOf(await readOrSealed(folder, file), file, trail);
    if (resumePosition > (files.at(-1)?.position ?? 0))
        trail.noteFault(MISSING);
    trail.finish();
}
