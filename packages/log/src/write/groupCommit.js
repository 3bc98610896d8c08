/**
 * Keeps one append in flight. Whatever arrives meanwhile shares the next one, so batches grow
 * with the load and nothing waits for a timer. After a failure every commit fails in the same way.
 */
export class GroupCommit {
    #store;
    #position;
    #waiting;
    #latest = Promise.resolve();
    #hasFailed = false;
    constructor(store) {
        this.#store = store;
        this.#position = store.nextPosition;
    }
    /** The position after the last frame that is durable. */
    get position() {
        return this.#position;
    }
    /** Resolves once these frames and all earlier ones are durable. */
    commit(frames) {
        if (frames.length === 0 || this.#hasFailed)
            return this.#latest;
        if (this.#waiting === undefined) {
            const group = [];
            this.#waiting = group;
            this.#latest = this.#latest.then(() => this.#write(group));
        }
        for (const frame of frames)
            this.#waiting.push(frame);
        return this.#latest;
    }
    /** A failed commit has been reported to its own caller, and does not stop the closing. */
    async close() {
        await this.#latest.catch(() => undefined);
        await this.#store.close();
    }
    async #write(group) {
        this.#waiting = undefined;
        try {
            await this.#store.append(group, this.#position);
            this.#position += group.length;
        }
        catch (error) {
            this.#hasFailed = true;
            throw error;
        }
    }
}
