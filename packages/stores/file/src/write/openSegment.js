import { pathIn, segmentName } from '../folder.js';
import { encodePlainBlock } from '../format/block.js';
import { encodeSegmentHeader } from '../format/segmentHeader.js';
/** The segment that takes a log's new frames. */
export class OpenSegment {
    file;
    #handle;
    sizeBytes = 0;
    /** Undefined while it has no frames. */
    firstTick;
    static async create(folder, header, { position, tick }) {
        const file = { name: segmentName({ position, tick }, 'open'), position, tick, isSealed: false };
        const segment = new OpenSegment(file, await folder.disk.createFile(pathIn(folder, file.name)));
        try {
            await segment.#commit(encodeSegmentHeader(header, position, tick));
            await folder.disk.syncDirectory(folder.path);
            return segment;
        }
        catch (error) {
            await segment.close().catch(() => undefined);
            throw error;
        }
    }
    constructor(file, handle) {
        this.file = file;
        this.#handle = handle;
    }
    async appendBlock(frames, position) {
        await this.#commit(encodePlainBlock(frames, position));
        this.firstTick ??= frames[0]?.tick;
    }
    close() {
        return this.#handle.close();
    }
    async #commit(bytes) {
        try {
            await this.#handle.append(bytes);
            await this.#handle.sync();
            this.sizeBytes += bytes.length;
        }
        catch (error) {
            // If this fails too, the next writer finds a torn tail.
            await this.#handle.truncate(this.sizeBytes).catch(() => undefined);
            throw error;
        }
    }
}
