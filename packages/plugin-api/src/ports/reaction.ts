import type { LogEvent, PetError, PetIdentity, TouchKind } from '@tidepet/core';
import type { Observable, Unsubscribable } from 'rxjs';
import type { FactDefinition, FactOptions } from '../facts/defineFact.js';
import type { Projection } from './projection.js';

/** A limit that a run has passed. The numbers are in milliseconds, dollars, tokens or repeats. */
export interface Breach {
  readonly reason: 'max-time' | 'max-silence' | 'max-cost' | 'max-tokens' | 'loop';
  readonly limit: number;
  /** Left out if the run was stopped because its tokens could not be seen. */
  readonly figure?: number;
}

/** `reason` is shown to the user, and is never stored. A breach is stored, as `tidepet.stop`. */
export type StopAgent = (reason: string, breach?: Breach) => void;

/** A log of facts that outlives runs. Any number of runs and processes may use it at once. */
export interface Companion {
  /**
   * Resolves once the fact is synced, with the wall clock's time as its `atMs`. If it may not have
   * been stored, this rejects and the user is warned, so it is safe not to await it.
   */
  record<Data>(fact: FactDefinition<Data>, data: NoInfer<Data>): Promise<void>;
  /** The state over the whole log, then each change, whoever made it. It completes with the run. */
  projection<State>(projection: Projection<State>): Observable<State>;
}

/** A run that is being recorded, as a reaction sees it. Its Observables complete when it ends. */
export interface LiveRun {
  /** The log's name in its store. */
  readonly name: string;
  readonly pet: PetIdentity;
  /** The agent's own id for the run, once its input has given it. Keep it only as a `hash`. */
  readonly runId?: string | undefined;
  /** The present, on the log's clock. */
  readonly nowMs: number;
  /**
   * Each new event, once it is synced. What a resumed log held before is not repeated. While an
   * asynchronous reaction starts, events wait for its first subscription.
   */
  readonly events$: Observable<LogEvent>;
  /** The state of a projection that this plugin lists: over the whole log so far, then each change. */
  projection<State>(projection: Projection<State>): Observable<State>;
  /** Gives `nowMs` after a delay, and then once a period if there is one. It runs on the run's clock. */
  timer(delayMs: number, periodMs?: number): Observable<number>;
  /** Resolves once the fact is synced. It never rejects: a bad fact detaches the reaction. */
  record<Data>(
    fact: FactDefinition<Data>,
    data: NoInfer<Data>,
    options?: FactOptions,
  ): Promise<void>;
  touch(kind: TouchKind, x: number, y: number): Promise<void>;
  /** The companion of this name, which is up to 64 letters, digits, dots, dashes or underscores. */
  companion(name: string): Companion;
  /** Tells the user, wherever the recorder's own warnings go. */
  warn(warning: PetError): void;
  /** Ends the agent. It is there only where Tidepet started the agent, as `tidepet run` does. */
  readonly stop?: StopAgent | undefined;
}

/** What it returns, and all that it subscribed to through `run`, is torn down when the run ends. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- It may return nothing.
export type Reaction = (run: LiveRun) => Unsubscribable | void | Promise<Unsubscribable | void>;
