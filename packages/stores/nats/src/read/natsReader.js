import { logError, } from '@tidepet/log';
import { natsError } from '../errors.js';
import { batchSequenceOf, endOf } from '../format/envelope.js';
import { Assembler } from './assembler.js';
import { readMessages } from './readMessages.js';
import { findCheckpoint, findSequence, lastMessageOf } from './search.js';
class NatsReader {
    header;
    #subject;
    #options;
    #reads = new Set();
    #isClosed = false;
    constructor(subject, header, options) {
        this.header = header;
        this.#subject = subject;
        this.#options = options;
    }
    async *read(options = {}) {
        if (this.#isClosed || options.signal?.aborted)
            return;
        const reading = new AbortController();
        const stop = () => reading.abort();
        this.#reads.add(reading);
        options.signal?.addEventListener('abort', stop);
        try {
            yield* this.#readFrames({ ...options, signal: reading.signal });
        }
        catch (error) {
            if (!reading.signal.aborted)
                throw error;
        }
        finally {
            options.signal?.removeEventListener('abort', stop);
            this.#reads.delete(reading);
        }
    }
    findCheckpoint(tick, beforePosition = Infinity) {
        return findCheckpoint(this.#subject, tick, beforePosition);
    }
    async close() {
        this.#isClosed = true;
        for (const reading of this.#reads)
            reading.abort();
    }
    async *#readFrames(options) {
        const { follow, signal } = options;
        const subject = this.#subject;
        const last = await lastMessageOf(subject, signal);
        const fromSequence = await findSequence(subject, last, options.fromPosition ?? 0);
        const toSequence = follow ? Infinity : last.sequence;
        const range = { ...this.#options, fromSequence, toSequence, signal };
        const assembler = new Assembler(subject.name);
        let position = options.fromPosition;
        for await (const message of readMessages(subject, range)) {
            const frames = assembler.add(message);
            if (frames.length === 0)
                continue;
            this.#checkOwner(message);
            // Once its start has expired, a log begins at its oldest checkpoint.
            if (message.position === 0 || message.isCheckpoint)
                position ??= message.position;
            if (position === undefined || endOf(message) <= position)
                continue;
            if (message.position > position)
                throw await this.#explainGap(position, message);
            yield frames.slice(position - message.position);
            position = endOf(message);
        }
        const isShort = (position ?? 0) < endOf(last);
        if (isShort && !signal.aborted)
            throw await this.#explainGap(position, last);
    }
    #checkOwner({ header, sequence }) {
        if (header.logId === this.header.logId)
            return;
        const place = { log: this.#subject.name, sequence };
        throw natsError('nats-log-damaged', 'A message belongs to another log.', place);
    }
    async #explainGap(position, next) {
        const place = { log: this.#subject.name, position };
        if (position === undefined) {
            const check = 'Its start has expired, and no checkpoint is left to open it from.';
            return logError('history-trimmed', check, place);
        }
        const oldest = await this.#subject.firstFrom(1);
        if (!oldest ||
            oldest.position > position ||
            (oldest.position === position && oldest.part > 0)) {
            return logError('history-trimmed', "It has expired under the stream's retention.", place);
        }
        const check = `A message before sequence ${batchSequenceOf(next)} was deleted.`;
        return natsError('nats-log-damaged', check, place);
    }
}
export async function openReader(subject, options) {
    return new NatsReader(subject, (await lastMessageOf(subject)).header, options);
}
