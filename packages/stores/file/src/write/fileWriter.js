import { TICKS_PER_SECOND } from '@tidepet/core';
import { endAfterAppend, logError, } from '@tidepet/log';
import { writeSynced } from '../disk/disk.js';
import { explainDiskError, ignoring, onDisk } from '../errors.js';
import { pathIn, resumeName } from '../folder.js';
import { loadSegment } from '../read/segment.js';
import { OpenSegment } from './openSegment.js';
import { Queue } from './queue.js';
import { sealSegment } from './seal.js';
export const DEFAULT_SEGMENT_BYTES = 1024 * 1024;
/** A quiet log would take years to fill a segment, and could never be trimmed. */
const SEGMENT_TICKS = 6 * 3600 * TICKS_PER_SECOND;
/** How far a segment may outgrow its size while it waits for a checkpoint. */
const OVERGROWTH_BYTES = 16 * 1024 * 1024;
const MAX_COMMIT_BYTES = 1024 * 1024;
export class FileWriter {
    header;
    #folder;
    #lock;
    #settings;
    #appends = new Queue();
    /** Those whose sealing failed; closing tries them again. */
    #unsealed = [];
    #end;
    #current;
    #sealing = Promise.resolve();
    #needsResumeMark;
    #failure;
    #closing;
    constructor(folder, lock, settings, start) {
        this.header = start.header;
        this.#folder = folder;
        this.#lock = lock;
        this.#settings = settings;
        this.#end = start.end;
        this.#current = start.current;
        this.#needsResumeMark = start.isResumed ?? false;
        for (const file of start.unsealed ?? [])
            this.#sealLater(file);
    }
    get nextPosition() {
        return this.#end.nextPosition;
    }
    async append(frames, expectedPosition) {
        const log = this.#folder.path;
        if (this.#closing)
            throw logError('log-closed', 'Its writer was closed.', { log });
        return this.#appends.run(async () => {
            if (this.#failure)
                throw this.#failure;
            const end = endAfterAppend(this.#end, frames, expectedPosition, log);
            try {
                await this.#write(frames, expectedPosition);
            }
            catch (error) {
                // After a failed sync, a later one can succeed without having saved the same bytes.
                this.#failure = explainDiskError(error, log);
                throw this.#failure;
            }
            this.#end = end;
        });
    }
    close() {
        const finish = () => this.#finish().finally(() => this.#lock.release());
        this.#closing ??= onDisk(this.#folder.path, () => this.#appends.run(finish));
        return this.#closing;
    }
    async #write(frames, firstPosition) {
        for (let start = 0; start < frames.length;) {
            const position = firstPosition + start;
            const tick = frames[start - 1]?.tick ?? this.#end.lastTick;
            const segment = await this.#segmentFor(frames[start], { position, tick });
            if (this.#needsResumeMark)
                await this.#markResume(position);
            const end = this.#endOfBlock(segment, frames, start);
            await segment.appendBlock(frames.slice(start, end), position);
            start = end;
        }
    }
    /** The last seal may say that nothing follows, so only this shows if the new segment is lost. */
    async #markResume(position) {
        const folder = this.#folder;
        await writeSynced(folder.disk, pathIn(folder, resumeName(position)), new Uint8Array());
        await folder.disk.syncDirectory(folder.path);
        this.#needsResumeMark = false;
    }
    #startsSegment({ kind, tick }, sizeBytes, firstTick) {
        const { segmentBytes } = this.#settings;
        if (kind === 'events')
            return sizeBytes >= segmentBytes + OVERGROWTH_BYTES;
        return sizeBytes >= segmentBytes || tick - firstTick >= SEGMENT_TICKS;
    }
    #endOfBlock(segment, frames, start) {
        const first = frames[start];
        const firstTick = segment.firstTick ?? first.tick;
        let blockBytes = first.bytes.length;
        for (let index = start + 1; index < frames.length; index++) {
            const frame = frames[index];
            const sizeBytes = segment.sizeBytes + blockBytes;
            if (blockBytes >= MAX_COMMIT_BYTES || this.#startsSegment(frame, sizeBytes, firstTick)) {
                return index;
            }
            blockBytes += frame.bytes.length;
        }
        return frames.length;
    }
    async #segmentFor(frame, start) {
        const old = this.#current;
        if (old && old.firstTick === undefined)
            return old;
        if (old && !this.#startsSegment(frame, old.sizeBytes, old.firstTick ?? 0))
            return old;
        this.#current = await OpenSegment.create(this.#folder, this.header, start);
        if (old) {
            await old.close();
            this.#sealLater(old.file);
        }
        return this.#current;
    }
    /** No append waits for compression: the frames are already safe in the open file. */
    #sealLater(file) {
        this.#sealing = this.#seal(file, true).catch(() => this.#unsealed.push(file));
    }
    #seal(file, hasNext) {
        return this.#settings.sealQueue.run(async () => {
            const segment = await loadSegment(this.#folder, { file, isLast: false, log: this.header });
            if (segment.fault)
                throw segment.fault.error;
            await sealSegment(this.#folder, this.header, segment, hasNext);
        });
    }
    async #finish() {
        const tail = this.#current;
        await this.#sealing;
        await tail?.close();
        if (this.#failure)
            return;
        for (const file of this.#unsealed)
            await this.#seal(file, true).catch(ignoring('ENOENT'));
        if (tail?.firstTick !== undefined)
            await this.#seal(tail.file, false);
    }
}
