import { Observable } from 'rxjs';
/** The read loop that feeds every projection. Each read goes on from where the last one stopped. */
export class LogCursor {
    #reader;
    #nextPosition;
    /** It starts at the origin, unless it is given the position of a frame. */
    constructor(reader, fromPosition) {
        this.#nextPosition = fromPosition;
        this.#reader = reader;
    }
    /** Undefined until the origin has been read. */
    get nextPosition() {
        return this.#nextPosition;
    }
    async read(options, onBatch) {
        for await (const batch of this.#reader.read({ ...options, fromPosition: this.#nextPosition })) {
            this.#nextPosition = batch.position + 1;
            onBatch(batch);
            if (options.signal?.aborted)
                return;
        }
    }
}
/**
 * Each subscription reads the log from its origin. One that follows completes when `stop` aborts,
 * after it has read what was written by then.
 */
export function observeBatches(reader, follow, stop) {
    return new Observable((subscriber) => {
        const left = new AbortController();
        const cursor = new LogCursor(reader);
        const onBatch = (batch) => subscriber.next(batch);
        const read = async () => {
            const signal = AbortSignal.any(stop ? [left.signal, stop] : [left.signal]);
            await cursor.read({ follow, signal }, onBatch);
            if (follow && !subscriber.closed)
                await cursor.read({ signal: left.signal }, onBatch);
        };
        read().then(() => subscriber.complete(), (error) => subscriber.error(error));
        return () => left.abort();
    });
}
