import type { LogEvent } from '@tidepet/core';
import { correctionOf, evolveCalls, NO_CALLS, type Correction } from './calls.js';

/** An accumulator over the calls fold, for code that is given events one by one, as a reaction is. */
export class Corrections {
  #calls = NO_CALLS;

  /** Give it a log's events in order. For a correcting fact, it gives the span as it was and is. */
  add(event: LogEvent): Correction | undefined {
    const correction = correctionOf(this.#calls, event);
    this.#calls = evolveCalls(this.#calls, event);
    return correction;
  }
}
