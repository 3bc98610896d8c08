import {
  turnEndedFact,
  turnStartedFact,
  type FactOptions,
  type Route,
  type TurnEnding,
} from '@tidepet/plugin-api';
import { HighWater } from './highWater.js';
import { outranks, timeOf, type Teller } from './teller.js';

interface End extends TurnEnding {
  readonly route: Route;
  readonly atMs: number;
}

function improvesOn(end: End, stored: End): boolean {
  if (end.outcome === 'unknown') return false;
  if (end.outcome === stored.outcome) return !stored.reason && end.reason !== undefined;
  return stored.outcome === 'unknown' || outranks(end.route, stored.route);
}

/** Stores each turn once. It begins and ends with whichever route says so first. */
export class TurnMerger {
  readonly #prompts = new HighWater();
  #start: { readonly route: Route; readonly atMs: number } | undefined;
  #end: End | undefined;

  /** A route that is believed more has said that the agent is at rest. */
  isOverFor(route: Route): boolean {
    return this.#end !== undefined && outranks(this.#end.route, route);
  }

  start(teller: Teller, isResumed: boolean, options: FactOptions = {}): void {
    const { route, sink } = teller;
    const atMs = timeOf(teller, options.atMs);
    const isNew = !isResumed && this.#prompts.add(route);
    // A route that has missed earlier turns still shows that work goes on. Another counts the turn.
    const end = this.#end;
    const reopens = end === undefined ? !this.#start : end.route === route || atMs > end.atMs;
    if (!isNew && !reopens) return;
    this.#start = { route, atMs };
    this.#end = undefined;
    sink.record?.(turnStartedFact, isNew ? {} : { isResumed: true }, options);
  }

  end(teller: Teller, ending: TurnEnding, options: FactOptions = {}): void {
    const { route, sink } = teller;
    const end = { ...ending, route, atMs: timeOf(teller, options.atMs) };
    const start = this.#start;
    // A file's next prompt closes the turn that an earlier run left open.
    if (start === undefined && route === 'session' && end.outcome === 'unknown') return;
    const isEarlier = start !== undefined && start.route !== route && end.atMs < start.atMs;
    if (isEarlier && !this.#prompts.isLevel(route)) return;
    if (this.#end !== undefined && this.#end.route !== route && !improvesOn(end, this.#end)) return;
    this.#end = end;
    sink.record?.(turnEndedFact, ending, options);
  }
}
