import type { LogEvent } from '@tidepet/core';
import { Observable, Subject } from 'rxjs';

const MAX_HELD_EVENTS = 10_000;

/** One reaction's events. While it is starting, they wait for its first subscription. */
export class HeldEvents {
  readonly #events = new Subject<LogEvent>();
  readonly #onMissed: (count: number) => void;
  #held: LogEvent[] | undefined = [];
  #missedCount = 0;
  #wasSubscribed = false;

  readonly events$ = new Observable<LogEvent>((subscriber) => {
    // All that subscribe in the same turn get what was held, and none gets it inside `subscribe`.
    if (!this.#wasSubscribed) queueMicrotask(() => this.release());
    this.#wasSubscribed = true;
    return this.#events.subscribe(subscriber);
  });

  constructor(onMissed: (count: number) => void) {
    this.#onMissed = onMissed;
  }

  add(event: LogEvent): void {
    if (this.#held === undefined) this.#events.next(event);
    else if (this.#held.length < MAX_HELD_EVENTS) this.#held.push(event);
    else this.#missedCount++;
  }

  /** From now on, an event goes only to those who have subscribed by then. */
  release(): void {
    const held = this.#held;
    if (held === undefined) return;
    this.#held = undefined;
    for (const event of held) this.#events.next(event);
    if (this.#wasSubscribed && this.#missedCount > 0) this.#onMissed(this.#missedCount);
  }

  end(): void {
    this.release();
    this.#events.complete();
  }
}
