import {
  ROUTES,
  type MemoryTable,
  type Route,
  type Work,
  type WorkResult,
} from '@tidepet/plugin-api';
import { timeOf, type RouteSink } from './routeSink.js';

export interface LaneState {
  readonly key?: string;
  readonly open?:
    { readonly id: string; readonly route: Route; readonly startMs: number } | undefined;
  /** When each route's latest work in the lane ended. */
  readonly endsMs?: Partial<Record<Route, number>>;
}

export interface LaneHost {
  readonly lanes: MemoryTable<LaneState>;
  hashedId(id: string): string;
  isOpen(id: string): boolean;
}

/**
 * One agent's time of one kind: with its model, or waiting for a person. Such time has no id that
 * routes share, so each instant is stored from the first route that reports it.
 */
export class Lane {
  readonly #host: LaneHost;
  readonly #key: string;

  constructor(host: LaneHost, key: string) {
    this.#host = host;
    this.#key = key;
  }

  /** The lane that has this work open, if any has. */
  static holding(host: LaneHost, id: string): Lane | undefined {
    for (const { key, open } of host.lanes.values()) {
      if (key !== undefined && open?.id === id) return new Lane(host, key);
    }
    return undefined;
  }

  /** Returns undefined if another route has the lane. */
  start(from: RouteSink, work: Work, atMs: number | undefined): string | undefined {
    if (this.#isHeldAgainst(from)) return undefined;
    const freeMs = this.#freeFromMs(from);
    const givenMs = timeOf(from, atMs);
    const id = this.#host.hashedId(from.sink.start(work, givenMs < freeMs ? freeMs : atMs));
    this.#update({ open: { id, route: from.route, startMs: Math.max(givenMs, freeMs) } });
    return id;
  }

  /** Takes note that its open work has ended. */
  ended(atMs: number): void {
    const { open, endsMs } = this.#state;
    if (open !== undefined)
      this.#update({ open: undefined, endsMs: { ...endsMs, [open.route]: atMs } });
  }

  /** Ends what another route has open, if that had begun by this time. */
  interrupt(from: RouteSink, atMs: number | undefined): void {
    const { open } = this.#state;
    const endMs = timeOf(from, atMs);
    if (open === undefined || open.route === from.route || endMs < open.startMs) return;
    from.sink.end(open.id, 'ok', atMs);
    this.ended(endMs);
  }

  /** Stores finished work, unless another route has reported most of it. */
  whole(from: RouteSink, work: Work, result: WorkResult): void {
    const endMs = timeOf(from, result.endMs ?? result.startMs);
    const startMs = result.startMs ?? endMs;
    const freeMs = this.#freeFromMs(from);
    if (this.#isHeldAgainst(from) || (startMs + endMs) / 2 < freeMs) return;
    from.sink.whole(work, startMs < freeMs ? { ...result, startMs: freeMs } : result);
    const { endsMs } = this.#state;
    const latestMs = Math.max(endMs, endsMs?.[from.route] ?? endMs);
    this.#update({ endsMs: { ...endsMs, [from.route]: latestMs } });
  }

  get #state(): LaneState {
    return this.#host.lanes.get(this.#key) ?? {};
  }

  #update(change: LaneState): void {
    this.#host.lanes.set(this.#key, { ...this.#state, ...change, key: this.#key });
  }

  #isHeldAgainst({ route }: RouteSink): boolean {
    const { open } = this.#state;
    return open !== undefined && open.route !== route && this.#host.isOpen(open.id);
  }

  #freeFromMs({ route }: RouteSink): number {
    const { endsMs } = this.#state;
    const others = ROUTES.filter((other) => other !== route);
    return Math.max(...others.map((other) => endsMs?.[other] ?? -Infinity));
  }
}
