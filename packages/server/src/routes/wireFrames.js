import { PetError } from '@tidepet/core';
import { codecFor, decodeFrame } from '@tidepet/log';
const PAGE_BYTES = 256 * 1024;
/** Puts a log's frames in a built-in encoding, whatever its own codec is. */
export function frameEncoder({ codecs, wireCodec }, log, asEvents) {
    const codec = codecFor(log.header, codecs, { log: log.name });
    const eventsOf = (frame) => {
        try {
            return decodeFrame(codec, frame, log.name);
        }
        catch (error) {
            // The client takes an empty checkpoint for a bad one, and starts earlier.
            if (frame.kind === 'checkpoint' && error instanceof PetError)
                return [];
            throw error;
        }
    };
    return (frame) => {
        const { position, kind, tick } = frame;
        if (asEvents)
            return { position, kind, tick, events: eventsOf(frame) };
        const bytes = codec === wireCodec ? frame.bytes : wireCodec.encode(eventsOf(frame));
        return { position, kind, tick, bytes: Buffer.from(bytes).toString('base64') };
    };
}
/** Gathers frames until there are enough for one answer. */
export class Page {
    frames = [];
    #maxFrames;
    #bytes = 0;
    constructor(maxFrames = Infinity) {
        this.#maxFrames = Math.max(1, maxFrames);
    }
    get isFull() {
        return this.#bytes >= PAGE_BYTES || this.frames.length >= this.#maxFrames;
    }
    add(frame) {
        this.frames.push(frame);
        this.#bytes += frame.bytes.length;
    }
}
export function* pagesOf(frames) {
    let page = new Page();
    for (const frame of frames) {
        page.add(frame);
        if (!page.isFull)
            continue;
        yield page.frames;
        page = new Page();
    }
    if (page.frames.length > 0)
        yield page.frames;
}
