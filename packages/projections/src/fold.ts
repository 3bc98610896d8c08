import { describeError, PetError, type LogEvent, type OriginEvent } from '@tidepet/core';
import type { Projection } from '@tidepet/plugin-api';

export function projectionFailure({ name }: Projection, cause: unknown): PetError {
  return new PetError({
    code: 'projection-failed',
    message: `The projection ${name} failed, and was stopped.`,
    check: describeError(cause),
    remedy: 'The log is unharmed. Fix that projection; `projectionContract` checks it.',
    cause,
  });
}

/** One step of a projection. The origin went to `initial`, and a checkpoint is only a cache. */
export function evolve<State>(projection: Projection<State>, state: State, event: LogEvent): State {
  const isSkipped = event.type === 'birth' || event.type === 'checkpoint';
  return isSkipped ? state : projection.evolve(state, event);
}

/** A projection with its state so far. */
export class Fold<State = unknown> {
  readonly projection: Projection<State>;
  state: State;

  constructor(projection: Projection<State>, origin: OriginEvent) {
    this.projection = projection;
    this.state = projection.initial(origin);
  }

  add(events: readonly LogEvent[]): void {
    for (const event of events) this.state = evolve(this.projection, this.state, event);
  }
}

/** A fold of a user's projection. If that throws, the fold stops and keeps the failure. */
export class GuardedFold<State = unknown> {
  readonly projection: Projection<State>;
  failure: PetError | undefined;
  #fold: Fold<State> | undefined;

  constructor(projection: Projection<State>, origin: OriginEvent) {
    this.projection = projection;
    this.#attempt(() => (this.#fold = new Fold(projection, origin)));
  }

  /** Meaningful only while there is no failure. */
  get state(): State {
    return this.#fold?.state as State;
  }

  add(events: readonly LogEvent[]): void {
    if (this.failure === undefined) this.#attempt(() => this.#fold?.add(events));
  }

  #attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.failure = projectionFailure(this.projection, error);
    }
  }
}
