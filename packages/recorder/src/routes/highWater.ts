import type { Route } from '@tidepet/plugin-api';

const KEPT_IDS = 64;

/** Counts what has no id. Each route keeps its own count, and the true one is the highest. */
export class HighWater {
  readonly #counts = new Map<Route, number>();
  /** A route may tell of one twice, as by a log record and a span, under the same id. */
  readonly #latestIds = new Map<Route, readonly string[]>();
  #highest = 0;

  /** Returns false if another route has told of this one already. */
  add(route: Route, id?: string): boolean {
    const ids = this.#latestIds.get(route) ?? [];
    if (id !== undefined && ids.includes(id)) return false;
    if (id !== undefined) this.#latestIds.set(route, [...ids, id].slice(-KEPT_IDS));
    const count = (this.#counts.get(route) ?? 0) + 1;
    this.#counts.set(route, count);
    if (count <= this.#highest) return false;
    this.#highest = count;
    return true;
  }

  isLevel(route: Route): boolean {
    return this.#counts.get(route) === this.#highest;
  }
}
