import type { Route, Work, WorkResult } from '@tidepet/plugin-api';
import { timeOf, type Teller } from './teller.js';

/**
 * One agent's time of one kind: with its model, or waiting for a person. Such time has no id that
 * routes share, so whichever route tells of an instant first has it.
 */
export class Lane {
  readonly #isOpen: (id: string) => boolean;
  #open: { readonly id: string; readonly route: Route; readonly startMs: number } | undefined;
  readonly #endsMs = new Map<Route, number>();

  constructor(isOpen: (id: string) => boolean) {
    this.#isOpen = isOpen;
  }

  /** Returns undefined if another route has the lane. */
  start(teller: Teller, work: Work, atMs: number | undefined): string | undefined {
    if (this.#isHeldAgainst(teller)) return undefined;
    const freeMs = this.#freeFromMs(teller);
    const givenMs = timeOf(teller, atMs);
    const id = teller.sink.start(work, givenMs < freeMs ? freeMs : atMs);
    this.#open = { id, route: teller.route, startMs: Math.max(givenMs, freeMs) };
    return id;
  }

  /** Takes note that some work has ended, which may be this lane's. */
  ended(id: string, atMs: number): void {
    if (this.#open?.id !== id) return;
    this.#endsMs.set(this.#open.route, atMs);
    this.#open = undefined;
  }

  /** Ends what another route has open, if that had begun by this time. */
  interrupt(teller: Teller, atMs: number | undefined): void {
    const open = this.#open;
    const endMs = timeOf(teller, atMs);
    if (open === undefined || open.route === teller.route || endMs < open.startMs) return;
    teller.sink.end(open.id, 'ok', atMs);
    this.ended(open.id, endMs);
  }

  /** Stores finished work, unless another route has told of the most of it. */
  whole(teller: Teller, work: Work, result: WorkResult): void {
    const endMs = timeOf(teller, result.endMs ?? result.startMs);
    const startMs = result.startMs ?? endMs;
    const freeMs = this.#freeFromMs(teller);
    if (this.#isHeldAgainst(teller) || (startMs + endMs) / 2 < freeMs) return;
    teller.sink.whole(work, startMs < freeMs ? { ...result, startMs: freeMs } : result);
    this.#endsMs.set(teller.route, Math.max(endMs, this.#endsMs.get(teller.route) ?? endMs));
  }

  #isHeldAgainst({ route }: Teller): boolean {
    return this.#open !== undefined && this.#open.route !== route && this.#isOpen(this.#open.id);
  }

  #freeFromMs({ route }: Teller): number {
    const others = [...this.#endsMs].filter(([other]) => other !== route);
    return Math.max(...others.map(([, endMs]) => endMs));
  }
}
