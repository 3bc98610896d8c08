import type { Route } from '@tidepet/plugin-api';

/** Counts what has no id. Each route keeps its own count, and the true one is the highest. */
export class HighWater {
  readonly #counts = new Map<Route, number>();
  #highest = 0;

  /** Returns false if another route has told of this one already. */
  add(route: Route): boolean {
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
