import type { EventBatch, LogReader, ReadOptions } from '@tidepet/log';
import { Observable } from 'rxjs';
import type { PriceEvents } from './prices/logPricer.js';

/** The read loop that feeds every projection. Each read goes on from where the last one stopped. */
export class LogCursor {
  readonly #reader: LogReader;
  readonly #price: PriceEvents | undefined;
  #nextPosition: number | undefined;

  /** It starts at the origin, unless it is given the position of a frame. */
  constructor(reader: LogReader, fromPosition?: number, price?: PriceEvents) {
    this.#price = price;
    this.#nextPosition = fromPosition;
    this.#reader = reader;
  }

  /** Undefined until the origin has been read. */
  get nextPosition(): number | undefined {
    return this.#nextPosition;
  }

  async read(
    options: Pick<ReadOptions, 'follow' | 'signal'>,
    onBatch: (batch: EventBatch) => void,
  ): Promise<void> {
    for await (const batch of this.#reader.read({ ...options, fromPosition: this.#nextPosition })) {
      const priced = this.#price && { ...batch, events: await this.#price(batch.events) };
      this.#nextPosition = batch.position + 1;
      onBatch(priced ?? batch);
      if (options.signal?.aborted) return;
    }
  }
}

/**
 * Each subscription reads the log from its origin. One that follows completes when `stop` aborts,
 * after it has read what was written by then.
 */
export function observeBatches(
  reader: LogReader,
  follow: boolean,
  stop?: AbortSignal,
): Observable<EventBatch> {
  return new Observable((subscriber) => {
    const left = new AbortController();
    const cursor = new LogCursor(reader);
    const onBatch = (batch: EventBatch): void => subscriber.next(batch);
    const read = async (): Promise<void> => {
      if (stop?.aborted) return cursor.read({ signal: left.signal }, onBatch);
      const signal = AbortSignal.any(stop ? [left.signal, stop] : [left.signal]);
      await cursor.read({ follow, signal }, onBatch);
      if (follow && !subscriber.closed) await cursor.read({ signal: left.signal }, onBatch);
    };
    read().then(
      () => subscriber.complete(),
      (error) => subscriber.error(error),
    );
    return () => left.abort();
  });
}
