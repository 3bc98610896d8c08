import type { LogEvent } from '@tidepet/core';
import type { EventBatch, LogReader } from '@tidepet/log';

/** What a follower of a growing log has already read. */
export interface KnownBatches {
  /** The first position that has not been seen, or undefined while that is not yet known. */
  readonly endPosition: number | undefined;
  /** A recent batch, from memory. */
  batchAt(position: number): EventBatch | undefined;
}

/** Pulls a log's events one by one, and never waits for one that has not been written. */
export class EventFeed {
  readonly #reader: LogReader;
  readonly #known: KnownBatches | undefined;
  #batches: AsyncIterator<EventBatch> | undefined;
  #isDrained = false;
  #position: number;
  #events: readonly LogEvent[] = [];
  #index = 0;

  constructor(reader: LogReader, position: number, known?: KnownBatches) {
    this.#reader = reader;
    this.#position = position;
    this.#known = known;
  }

  /** The next event, if it is in memory. */
  get next(): LogEvent | undefined {
    return this.#events[this.#index];
  }

  consume(): void {
    this.#index++;
  }

  /** Loads the next batch. False when there is none yet. */
  async refill(): Promise<boolean> {
    const batch = await this.#nextBatch();
    if (batch === undefined) return false;
    this.#position = batch.position + 1;
    this.#events = batch.events;
    this.#index = 0;
    return true;
  }

  async close(): Promise<void> {
    const batches = this.#batches;
    this.#batches = undefined;
    await batches?.return?.();
  }

  async #nextBatch(): Promise<EventBatch | undefined> {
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
    if (result.done !== true) return result.value;
    this.#batches = undefined;
    this.#isDrained = true;
    // The log may have grown since this read began.
    return endPosition === undefined ? undefined : this.#known?.batchAt(this.#position);
  }
}
