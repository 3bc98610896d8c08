import type { Clock } from '@tidepet/plugin-api';
import { firstValueFrom, from, map, of, timeout } from 'rxjs';

interface Timer {
  readonly dueMs: number;
  readonly callback: () => void;
}

/** Work that takes longer than this, in real time, may itself be waiting for this clock. */
const BARRIER_TIMEOUT_MS = 5000;

/** Lets pending promises settle, as they would between two real timers. */
async function settle(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(undefined);
  });
  port1.close();
}

/** A clock that moves only when it is told to. */
export class VirtualClock implements Clock {
  readonly #timers = new Set<Timer>();
  readonly #barriers = new Set<() => Promise<void>>();
  #nowMs = 0;
  #epochAtZeroMs: number;

  constructor({ epochMs = 0 }: { readonly epochMs?: number } = {}) {
    this.#epochAtZeroMs = epochMs;
  }

  get pendingTimers(): number {
    return this.#timers.size;
  }

  nowMs(): number {
    return this.#nowMs;
  }

  epochMs(): number {
    return this.#epochAtZeroMs + this.#nowMs;
  }

  schedule(delayMs: number, callback: () => void): () => void {
    const timer = { dueMs: this.#nowMs + Math.max(0, delayMs), callback };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  addBarrier(barrier: () => Promise<void>): () => void {
    this.#barriers.add(barrier);
    return () => void this.#barriers.delete(barrier);
  }

  /** Moves on, running each timer at its own time. */
  async advance(durationMs: number): Promise<void> {
    const untilMs = this.#nowMs + durationMs;
    await this.#settle();
    for (let timer = this.#next(untilMs); timer !== undefined; timer = this.#next(untilMs)) {
      this.#timers.delete(timer);
      this.#nowMs = timer.dueMs;
      timer.callback();
      await this.#settle();
    }
    this.#nowMs = untilMs;
  }

  /** Moves only the wall clock, as setting the time or a laptop's sleep does. */
  jumpEpoch(byMs: number): void {
    this.#epochAtZeroMs += byMs;
  }

  async #settle(): Promise<void> {
    await settle();
    for (const barrier of this.#barriers) {
      const passed$ = from(barrier()).pipe(
        map(() => true),
        timeout({ first: BARRIER_TIMEOUT_MS, with: () => of(false) }),
      );
      if (!(await firstValueFrom(passed$))) this.#barriers.delete(barrier);
    }
  }

  #next(untilMs: number): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.#timers) {
      if (timer.dueMs <= untilMs && timer.dueMs < (next?.dueMs ?? Infinity)) next = timer;
    }
    return next;
  }
}
