import type { LogEvent, OriginEvent } from '@tidepet/core';

export type ViewCell = string | number | boolean | null;

export interface ViewTable {
  /** Defaults to the projection's name. */
  readonly title?: string | undefined;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly ViewCell[])[];
}

/** A table, or names with their values. It is shown as text, and null as `unknown`. */
export type ProjectionView = ViewTable | Readonly<Record<string, ViewCell>>;

/** A pure fold over a log's events. What changes in place is an accumulator, and cannot be one. */
export interface Projection<State = unknown> {
  readonly name: string;
  /** The state before any event. The origin is the birth or, in a trimmed log, a checkpoint. */
  initial(origin: OriginEvent): State;
  /**
   * Called with each later event but checkpoints. It returns a new state, or the same one when
   * nothing has changed. It must leave the old one as it is, since a seek goes back to it.
   */
  evolve(state: State, event: LogEvent): State;
  /** Subscribers are not told of a state that equals the last one. The default is `===`. */
  equals?(left: State, right: State): boolean;
  /** What `info`, the page and the report show. Undefined shows nothing. */
  view?(state: State): ProjectionView | undefined;
}
