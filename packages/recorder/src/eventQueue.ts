import { describeError, PetError, type LogEvent } from '@tidepet/core';
import type { LogWriter } from '@tidepet/log';
import { Subject } from 'rxjs';

function asPetError(error: unknown): PetError {
  if (error instanceof PetError) return error;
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
  readonly #writer: LogWriter;
  readonly #onFailure: (failure: PetError) => void;
  readonly #synced = new Subject<LogEvent>();
  #pending: LogEvent[] = [];
  #latest: Promise<void> = Promise.resolve();
  failure: PetError | undefined;

  readonly synced$ = this.#synced.asObservable();

  constructor(writer: LogWriter, onFailure: (failure: PetError) => void) {
    this.#writer = writer;
    this.#onFailure = onFailure;
  }

  add(event: LogEvent): void {
    if (this.failure !== undefined) return;
    if (this.#pending.push(event) === 1) queueMicrotask(() => this.send());
  }

  /** Hands what is pending to the writer, without waiting. */
  send(): void {
    const events = this.#pending;
    if (events.length === 0) return;
    this.#pending = [];
    this.#watch(this.#writer.append(events), events);
  }

  advanceTo(tick: number): void {
    this.send();
    this.#watch(this.#writer.advanceTo(tick), []);
  }

  async flush(): Promise<void> {
    this.send();
    await this.#latest;
    if (this.failure !== undefined) throw this.failure;
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      this.#synced.complete();
      await this.#writer.close();
    }
  }

  #watch(writing: Promise<void>, events: readonly LogEvent[]): void {
    const settled = writing.then(
      () => events.forEach((event) => this.#synced.next(event)),
      (error) => this.#fail(error),
    );
    this.#latest = this.#latest.then(() => settled);
  }

  #fail(error: unknown): void {
    if (this.failure !== undefined) return;
    this.failure = asPetError(error);
    this.#pending = [];
    this.#onFailure(this.failure);
  }
}
