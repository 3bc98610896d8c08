import {
  compactionFact,
  countedFact,
  retryFact,
  turnEndedFact,
  turnStartedFact,
  type TurnEnding,
  type WorkSink,
} from '@tidepet/plugin-api';

export const SUCCEEDED: TurnEnding = { outcome: 'succeeded' };
export const API_ERROR: TurnEnding = { outcome: 'failed', reason: 'api-error' };
export const AGENT_ERROR: TurnEnding = { outcome: 'failed', reason: 'agent-error' };
export const BY_PERSON: TurnEnding = { outcome: 'interrupted', reason: 'person' };
export const BY_SIGNAL: TurnEnding = { outcome: 'interrupted', reason: 'signal' };
/** For an agent that does not say whether it was a person or a signal. */
export const INTERRUPTED: TurnEnding = { outcome: 'interrupted' };
export const UNTOLD: TurnEnding = { outcome: 'unknown' };

/** What a format shows every one of, so that none means zero. */
export type Counted = 'retries' | 'compactions';

/** Records the main agent's turns, and anyone's retries and compactions. */
export class TurnFacts {
  readonly #sink: WorkSink;
  #undeclared: readonly Counted[];
  /** `isOpen` is undefined until the first turn. */
  readonly #turn: { isOpen?: boolean };

  constructor(sink: WorkSink, counted: readonly Counted[] = []) {
    this.#sink = sink;
    this.#turn = sink.memory.keep('turn', {});
    this.#undeclared = counted;
  }

  get isOpen(): boolean {
    return this.#turn.isOpen === true;
  }

  /** A prompt. It takes the place of a turn whose end was never told. */
  begin(atMs?: number): void {
    this.declare(atMs);
    this.#turn.isOpen = true;
    this.#sink.record(turnStartedFact, {}, { atMs });
  }

  /** The agent is at work with no new prompt, so a turn that had ended goes on. */
  resume(atMs?: number): void {
    if (this.#turn.isOpen === undefined) return this.begin(atMs);
    if (this.isOpen) return;
    this.#turn.isOpen = true;
    this.#sink.record(turnStartedFact, { isResumed: true }, { atMs });
  }

  /** The agent's last word. It counts even if the turn's start was not seen. */
  end(ending: TurnEnding, atMs?: number): void {
    this.declare(atMs);
    this.#turn.isOpen = false;
    this.#sink.record(turnEndedFact, ending, { atMs });
  }

  /** For a sign that also comes between turns, or after a plainer one. */
  endIfOpen(ending: TurnEnding, atMs?: number): void {
    if (this.isOpen) this.end(ending, atMs);
  }

  retry(atMs?: number, delayMs?: unknown, agentId?: string): void {
    const data = Number.isFinite(delayMs) ? { delayMs: Number(delayMs) } : {};
    this.#sink.record(retryFact, data, { atMs, agentId });
  }

  compaction(atMs?: number, agentId?: string): void {
    this.#sink.record(compactionFact, {}, { atMs, agentId });
  }

  /** Says once what this format counts. A turn does so by itself. */
  declare(atMs?: number): void {
    for (const what of this.#undeclared) this.#sink.record(countedFact, { what }, { atMs });
    this.#undeclared = [];
  }
}
