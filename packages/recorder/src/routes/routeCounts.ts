import type { Memory, MemoryTable, Route } from '@tidepet/plugin-api';

const KEPT_IDS = 256;

/**
 * Turns and retries have no ids, so two routes cannot be matched one by one. This keeps each
 * route's count, and takes the highest that any route has reported for the true one.
 */
export class RouteCounts {
  readonly #counts: Partial<Record<Route, number>>;
  /** A route may report one twice, as by a log record and a span, under the same id. */
  readonly #latestIds: MemoryTable<true>;

  constructor(memory: Memory, name: string) {
    this.#counts = memory.keep(`${name} counts`, {});
    this.#latestIds = memory.table(`${name} ids`, KEPT_IDS);
  }

  /** Returns false if this one has been reported already. */
  add(route: Route, id?: string): boolean {
    if (id !== undefined && this.#latestIds.has(`${route} ${id}`)) return false;
    if (id !== undefined) this.#latestIds.set(`${route} ${id}`, true);
    const wasLevel = this.isLevel(route);
    this.#counts[route] = (this.#counts[route] ?? 0) + 1;
    return wasLevel;
  }

  /** Whether no route has reported more than this one. */
  isLevel(route: Route): boolean {
    return (this.#counts[route] ?? 0) === Math.max(0, ...Object.values(this.#counts));
  }
}
