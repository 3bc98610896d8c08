import { explainDiskError, onDisk } from '../errors.js';
import { Changes } from './changes.js';
import { Cursor } from './cursor.js';
import { queryFor, readLogHeader, withListing } from './listing.js';
import { framesIn, loadSegment, throwIfDamaged } from './segment.js';
import { blameMinority } from './survey.js';
/** It holds no file open between calls, and changes nothing. */
class FileReader {
    header;
    #folder;
    #closing = new AbortController();
    #onNotice;
    constructor(folder, header, { onNotice }) {
        this.header = header;
        this.#folder = folder;
        this.#onNotice = onNotice;
    }
    async *read(options = {}) {
        const isStopped = () => this.#closing.signal.aborted || !!options.signal?.aborted;
        const cursor = new Cursor(this.#folder, this.header, options.fromPosition);
        const changes = options.follow ? this.#watch(options.signal) : undefined;
        try {
            while (!isStopped()) {
                for await (const frames of cursor.readToEnd()) {
                    if (isStopped())
                        return;
                    yield frames;
                }
                this.#reportTail(cursor.tailFault, options);
                if (changes === undefined)
                    return;
                await changes.next();
            }
        }
        catch (error) {
            throw explainDiskError(await blameMinority(this.#folder, error), this.#folder.path);
        }
        finally {
            changes?.close();
        }
    }
    findCheckpoint(tick, beforePosition = Infinity) {
        return onDisk(this.#folder.path, () => withListing(this.#folder, (listing) => this.#search(listing, tick, beforePosition)));
    }
    async close() {
        this.#closing.abort();
    }
    #watch(signal) {
        return new Changes(this.#folder, [this.#closing.signal, ...(signal ? [signal] : [])]);
    }
    #reportTail(fault, { follow, strict }) {
        // To a follower, a torn tail is a write that is under way.
        if (fault === undefined || (follow && fault.kind === 'torn'))
            return;
        if (strict && fault.kind === 'doubtful')
            throw fault.error;
        this.#onNotice?.(fault.error);
        this.#onNotice = undefined;
    }
    async #search(listing, tick, before) {
        const isWanted = (frame) => frame.kind === 'checkpoint' && frame.tick <= tick && frame.position < before;
        const files = listing.segments.filter((file) => file.tick <= tick && file.position < before);
        for (const file of files.reverse()) {
            const segment = await loadSegment(this.#folder, queryFor(listing, file, this.header));
            if (segment.header === undefined)
                throwIfDamaged(segment);
            for (const block of segment.blocks.toReversed()) {
                const hasCheckpoint = block.checkpointTick !== Infinity && block.checkpointTick <= tick;
                if (!hasCheckpoint || block.position >= before)
                    continue;
                const frame = framesIn(segment, block).findLast(isWanted);
                if (frame !== undefined)
                    return frame;
            }
        }
        return undefined;
    }
}
export async function openFileReader(folder, options) {
    const header = await withListing(folder, (listing) => readLogHeader(folder, listing));
    return new FileReader(folder, header, options);
}
