import { describeError, PetError } from '@tidepet/core';
import { SerialQueue } from '@tidepet/plugin-api';
import { Subject } from 'rxjs';
function asPetError(error) {
    if (error instanceof PetError)
        return error;
    return new PetError({
        code: 'recording-failed',
        message: 'The log could not be written.',
        check: describeError(error),
        remedy: 'Check its store and codec. What was acknowledged before is safe.',
        cause: error,
    });
}
/** Gathers the events of one turn of the event loop into one append. */
export class EventQueue {
    #writer;
    #onFailure;
    #synced = new Subject();
    /** Writes overlap, so that they share a sync. Their results are taken in order. */
    #results = new SerialQueue();
    #pending = [];
    #writeCount = 0;
    failure;
    synced$ = this.#synced.asObservable();
    constructor(writer, onFailure) {
        this.#writer = writer;
        this.#onFailure = onFailure;
    }
    add(event) {
        if (this.failure !== undefined)
            return;
        if (this.#pending.push(event) === 1)
            queueMicrotask(() => this.send());
    }
    /** Hands what is pending to the writer, without waiting. */
    send() {
        const events = this.#pending;
        if (events.length === 0)
            return;
        this.#pending = [];
        this.#watch(this.#writer.append(events), events);
    }
    advanceTo(tick) {
        this.send();
        this.#watch(this.#writer.advanceTo(tick), []);
    }
    async flush() {
        this.send();
        await this.#results.drained();
        if (this.failure !== undefined)
            throw this.failure;
    }
    /** Flushes until the subscribers of `synced$` have nothing more to add. */
    async drain() {
        do
            await this.flush();
        while (this.#writeCount > 0 || this.#pending.length > 0);
    }
    async close() {
        try {
            await this.flush();
        }
        finally {
            this.#synced.complete();
            await this.#writer.close();
        }
    }
    #watch(writing, events) {
        const synced = writing.then(() => events, (error) => this.#fail(error));
        this.#writeCount++;
        void this.#results.run(async () => {
            for (const event of (await synced) ?? [])
                this.#synced.next(event);
            this.#writeCount--;
        });
    }
    #fail(error) {
        if (this.failure !== undefined)
            return;
        this.failure = asPetError(error);
        this.#pending = [];
        this.#onFailure(this.failure);
    }
}
