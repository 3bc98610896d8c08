import type { LogEvent, OriginEvent } from '@tidepet/core';
import type { Plugin, Projection } from '@tidepet/plugin-api';
import { GuardedFold } from '@tidepet/projections';
import { distinctUntilChanged, map, startWith, Subject, type Observable } from 'rxjs';

/** The projections that reacting plugins list, over all of a live log. */
export class ReactionStates {
  readonly #folds = new Map<Projection, GuardedFold>();
  readonly #changes = new Subject<void>();

  constructor(plugins: readonly Plugin[], origin: OriginEvent) {
    for (const { react, projections = [] } of plugins) {
      if (react === undefined) continue;
      for (const listed of projections) this.#folds.set(listed, new GuardedFold(listed, origin));
    }
  }

  add(events: readonly LogEvent[]): void {
    for (const fold of this.#folds.values()) fold.add(events);
    this.#changes.next();
  }

  /** Undefined for a projection that is not listed. */
  observe<State>(projection: Projection<State>): Observable<State> | undefined {
    const fold = this.#folds.get(projection) as GuardedFold<State> | undefined;
    if (fold === undefined) return undefined;
    const stateNow = (): State => {
      if (fold.failure !== undefined) throw fold.failure;
      return fold.state;
    };
    return this.#changes.pipe(
      startWith(undefined),
      map(stateNow),
      distinctUntilChanged(projection.equals?.bind(projection)),
    );
  }

  complete(): void {
    this.#changes.complete();
  }
}
