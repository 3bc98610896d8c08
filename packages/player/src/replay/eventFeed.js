/** Pulls a log's events one by one, and never waits for one that has not been written. */
export class EventFeed {
    #reader;
    #known;
    #batches;
    #isDrained = false;
    #position;
    #events = [];
    #index = 0;
    constructor(reader, position, known) {
        this.#reader = reader;
        this.#position = position;
        this.#known = known;
    }
    /** The next event, if it is in memory. */
    get next() {
        return this.#events[this.#index];
    }
    consume() {
        this.#index++;
    }
    /** Loads the next batch. False when there is none yet. */
    async refill() {
        const batch = await this.#nextBatch();
        if (batch === undefined)
            return false;
        this.#position = batch.position + 1;
        this.#events = batch.events;
        this.#index = 0;
        return true;
    }
    async close() {
        const batches = this.#batches;
        this.#batches = undefined;
        await batches?.return?.();
    }
    async #nextBatch() {
        const recent = this.#known?.batchAt(this.#position);
        if (recent !== undefined) {
            await this.close();
            return recent;
        }
        const endPosition = this.#known?.endPosition;
        if (endPosition === undefined ? this.#isDrained : this.#position >= endPosition)
            return undefined;
        this.#batches ??= this.#reader.read({ fromPosition: this.#position })[Symbol.asyncIterator]();
        const result = await this.#batches.next();
        if (result.done !== true)
            return result.value;
        this.#batches = undefined;
        this.#isDrained = true;
        // The log may have grown since this read began.
        return endPosition === undefined ? undefined : this.#known?.batchAt(this.#position);
    }
}
