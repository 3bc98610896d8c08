import { joined, type Awaitable } from '../awaitable.js';
import { logError } from '../errors.js';
import type { LogFrame } from '../ports/store.js';
import type { RetryingWriter } from './retryingWriter.js';

/** How many events may wait in memory for a store that is failing. */
export const MAX_WAITING_EVENTS = 100_000;

interface Group {
  readonly frames: Awaitable<readonly LogFrame[]>[];
  eventCount: number;
}

/**
 * Keeps one append in flight. Whatever arrives meanwhile shares the next one, so batches grow
 * with the load and nothing waits for a timer. After a failure every commit fails in the same way.
 */
export class GroupCommit {
  readonly #store: RetryingWriter;
  #waiting: Group | undefined;
  #latest: Promise<void> = Promise.resolve();
  #refusal: Promise<void> | undefined;

  constructor(store: RetryingWriter) {
    this.#store = store;
  }

  /**
   * Resolves once these frames and all earlier ones are durable. Frames that are still being
   * encoded keep their place.
   */
  commit(frames: readonly Awaitable<readonly LogFrame[]>[], eventCount: number): Promise<void> {
    if (this.#refusal !== undefined) return this.#refusal;
    if (frames.length === 0) return this.#latest;
    if ((this.#waiting?.eventCount ?? 0) >= MAX_WAITING_EVENTS && this.#store.isStalled) {
      const check = `${MAX_WAITING_EVENTS} events are waiting for it already.`;
      return (this.#refusal = Promise.reject(logError('store-behind', check)));
    }
    if (this.#waiting === undefined) {
      const group: Group = { frames: [], eventCount: 0 };
      this.#waiting = group;
      this.#latest = this.#latest.then(() => this.#write(group));
    }
    for (const frame of frames) this.#waiting.frames.push(frame);
    this.#waiting.eventCount += eventCount;
    return this.#latest;
  }

  /** A failed commit has been reported to its own caller, and does not stop the closing. */
  async close(): Promise<void> {
    this.#store.hurry();
    await this.#latest.catch(() => undefined);
    await this.#store.close();
  }

  async #write({ frames }: Group): Promise<void> {
    this.#waiting = undefined;
    try {
      await this.#store.append(await joined(frames));
    } catch (error) {
      this.#waiting = undefined;
      this.#refusal ??= this.#latest;
      throw error;
    }
  }
}
