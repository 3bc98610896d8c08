import { MAX_OPEN_SPANS, type WorkSink } from '@tidepet/runtime';
import { Turn } from './turn.js';

export const MAIN_AGENT = '';

/** The turns of a run's agents. A subagent in the background outlives the main agent's turn. */
export class Turns {
  readonly #sink: WorkSink;
  readonly #turns = new Map<string, Turn>();
  readonly #backgroundIds = new Set<string>();

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  get agentIds(): string[] {
    return [...this.#turns.keys()];
  }

  /** The main agent, and the subagents that stop when it is stopped. */
  get foregroundIds(): string[] {
    return this.agentIds.filter((agentId) => !this.#backgroundIds.has(agentId));
  }

  of(agentId = MAIN_AGENT): Turn {
    const known = this.#turns.get(agentId);
    if (known !== undefined) return known;
    if (this.#turns.size >= MAX_OPEN_SPANS) for (const id of this.agentIds) this.end(id);
    const turn = new Turn(this.#sink, agentId);
    this.#turns.set(agentId, turn);
    return turn;
  }

  moveToBackground(agentId: string): void {
    this.of(agentId);
    if (agentId !== MAIN_AGENT) this.#backgroundIds.add(agentId);
  }

  end(agentId: string, atMs?: number): void {
    this.#turns.get(agentId)?.end(atMs);
    this.#turns.delete(agentId);
    this.#backgroundIds.delete(agentId);
  }
}
