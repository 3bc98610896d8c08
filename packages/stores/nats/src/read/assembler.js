import { natsError } from '../errors.js';
import { decodeBatch } from '../format/batch.js';
/** Joins messages into frames. Parts that a writer never finished, or whose start is gone, are dropped. */
export class Assembler {
    #log;
    #parts = [];
    constructor(log) {
        this.#log = log;
    }
    /** The frames that this message completes. */
    add({ part, payload, frameCount, position, sequence }) {
        if (part !== this.#parts.length)
            this.#parts = [];
        if (part !== this.#parts.length)
            return [];
        this.#parts.push(payload);
        if (frameCount === 0)
            return [];
        const frames = decodeBatch(this.#parts, position);
        this.#parts = [];
        if (frames?.length === frameCount)
            return frames;
        const place = { log: this.#log, position, sequence };
        throw natsError('nats-log-damaged', 'A message does not hold the frames that it says.', place);
    }
}
