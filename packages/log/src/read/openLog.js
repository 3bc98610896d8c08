import { WorldFold } from '@tidepet/core';
import { expectedFailure, logError } from '../errors.js';
import { decodeFrame, readFrame } from '../frames.js';
import { codecFor } from '../header.js';
import { closeOnFailure, firstFrame } from '../storeUse.js';
async function readOrigin(store, codec, log) {
    const frame = await firstFrame(store);
    if (frame === undefined) {
        throw logError('log-empty', 'It ends before its first event.', { log });
    }
    const { position } = frame;
    const [event, ...others] = decodeFrame(codec, frame, log);
    const isOrigin = event?.type === 'birth' || event?.type === 'checkpoint';
    if (isOrigin && others.length === 0)
        return { event, position };
    throw logError('missing-origin', 'Its first frame must hold that alone.', { log, position });
}
/** Turns a store's frames into checked events. */
export class FrameReader {
    header;
    origin;
    /** The tick of the frame that was read last. */
    latestTick = 0;
    #store;
    #codec;
    #originPosition;
    #options;
    #noticedPositions = new Set();
    #hasNoticedNewerEvents = false;
    static async open(options) {
        const { name, codecs, onNotice } = options;
        const store = await options.store.openReader(name, { onNotice });
        return closeOnFailure(store, async () => {
            const codec = codecFor(store.header, codecs, { log: name });
            return new FrameReader(store, codec, await readOrigin(store, codec, name), options);
        });
    }
    constructor(store, codec, origin, options) {
        this.header = store.header;
        this.origin = origin.event;
        this.#store = store;
        this.#codec = codec;
        this.#originPosition = origin.position;
        this.#options = options;
    }
    async *read(options = {}) {
        const fromPosition = options.fromPosition ?? this.#originPosition;
        let newerCount = 0;
        for await (const frames of this.#store.read({ ...options, fromPosition })) {
            for (const frame of frames) {
                if (options.signal?.aborted)
                    return;
                this.latestTick = frame.tick;
                const batch = this.#batchOf(frame, options.strict);
                newerCount += batch.newerCount ?? 0;
                yield batch;
            }
        }
        if (newerCount > 0 && fromPosition === this.#originPosition)
            this.#noticeNewer(newerCount);
    }
    async findStart(tick) {
        let frame = await this.#store.findCheckpoint(tick);
        while (frame !== undefined && frame.position > this.#originPosition) {
            const [event] = this.#batchOf(frame).events;
            if (event?.type === 'checkpoint')
                return { event, position: frame.position };
            frame = await this.#store.findCheckpoint(tick, frame.position);
        }
        return { event: this.origin, position: this.#originPosition };
    }
    async seek(tick) {
        const { event, position } = await this.findStart(tick);
        return { fold: new WorldFold(event), position: position + 1 };
    }
    close() {
        return this.#store.close();
    }
    #noticeNewer(count) {
        if (this.#hasNoticedNewerEvents)
            return;
        this.#hasNoticedNewerEvents = true;
        const check = `Events with a type, a channel or an outcome that is unknown here: ${count}.`;
        this.#options.onNotice?.(logError('newer-events', check, { log: this.#options.name }));
    }
    #batchOf(frame, isStrict = false) {
        const { position, tick } = frame;
        const { name: log, onNotice } = this.#options;
        try {
            const { events, newerCount } = readFrame(this.#codec, frame, log);
            return newerCount === 0 ? { position, events } : { position, events, newerCount };
        }
        catch (error) {
            if (frame.kind !== 'checkpoint')
                throw error;
            const { check, message } = expectedFailure(error);
            const problem = logError('bad-checkpoint', check ?? message, { log, position, tick }, error);
            if (!isStrict && !this.#noticedPositions.has(position))
                onNotice?.(problem);
            this.#noticedPositions.add(position);
            return { position, events: [], problem };
        }
    }
}
/** Opens a log for reading. A reader changes nothing, and any number may be open. */
export function openLog(options) {
    return FrameReader.open(options);
}
