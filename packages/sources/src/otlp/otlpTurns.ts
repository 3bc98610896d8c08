import type { TurnEnding } from '@tidepet/plugin-api';
import { UNTOLD, type TurnFacts } from '../kit/turnFacts.js';

/** A turn's span and its prompt's log record are stamped a little apart. */
const SLACK_MS = 1000;

interface Step {
  readonly ending: TurnEnding;
  readonly atMs: number;
}

/**
 * Turns, for an agent whose logs tell of a prompt and whose spans tell when the turn ended. Neither
 * says how, so that follows from the turn's last step. Either signal may lag, or be turned off.
 */
export class OtlpTurns {
  readonly #facts: TurnFacts;
  #startMs = -Infinity;
  #lastStep: Step | undefined;
  /** The end of the latest turn, with the ending that was recorded for it, if any yet. */
  #end: { readonly atMs: number; recorded?: TurnEnding } | undefined;

  constructor(facts: TurnFacts) {
    this.#facts = facts;
  }

  prompt(atMs: number | undefined): void {
    if (atMs === undefined || atMs <= (this.#end?.atMs ?? this.#startMs)) return;
    this.flush();
    this.finish();
    this.#startMs = atMs;
    this.#end = undefined;
    this.#facts.begin(atMs);
  }

  /** Something that the main agent did, and how the turn ended if nothing followed it. */
  step(ending: TurnEnding, atMs: number | undefined): void {
    if (atMs !== undefined && atMs >= (this.#lastStep?.atMs ?? atMs)) {
      this.#lastStep = { ending, atMs };
    }
  }

  /** The span of a whole turn. One with no prompt and no step only ran a command of the screen. */
  span(startMs: number | undefined, endMs: number | undefined): void {
    if (startMs === undefined || endMs === undefined || endMs < this.#startMs) return;
    const hasPrompt = this.#end === undefined && this.#startMs >= startMs - SLACK_MS;
    if (!hasPrompt && !((this.#lastStep?.atMs ?? -Infinity) >= startMs)) return;
    if (!hasPrompt) this.prompt(startMs);
    this.#end ??= { atMs: endMs };
    this.flush();
  }

  /** Call it after each batch. A step that comes after its turn's span corrects the ending. */
  flush(): void {
    const end = this.#end;
    if (end === undefined) return;
    const { ending, atMs } = this.#lastStep ?? { ending: UNTOLD, atMs: NaN };
    const isInTurn = atMs >= this.#startMs && atMs <= end.atMs + SLACK_MS;
    if (end.recorded !== undefined && (!isInTurn || ending === end.recorded)) return;
    end.recorded = isInTurn ? ending : UNTOLD;
    this.#facts.end(end.recorded, end.atMs);
  }

  /** No span has ended the turn. If its last step was a last reply or a failure, that did. */
  finish(): void {
    if (this.#lastStep === undefined || this.#lastStep.atMs < this.#startMs) return;
    const { ending, atMs } = this.#lastStep;
    const isLastWord = ending.outcome === 'succeeded' || ending.outcome === 'failed';
    if (isLastWord) this.#facts.endIfOpen(ending, atMs);
  }
}
