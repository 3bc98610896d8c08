import type { MemoryTable } from '@tidepet/plugin-api';
import { MAX_OPEN_SPANS, type WorkSink } from '@tidepet/runtime';
import { Turn } from './turn.js';

export const MAIN_AGENT = '';

interface Agent {
  readonly agentId: string;
  readonly isBackground: boolean;
}

/** The turns of a run's agents. A subagent in the background outlives the main agent's turn. */
export class Turns {
  readonly #sink: WorkSink;
  readonly #agents: MemoryTable<Agent>;
  readonly #turns = new Map<string, Turn>();

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#agents = sink.memory.table('agents');
  }

  /** In the form that `idOf` gives. */
  get agentIds(): string[] {
    return [...this.#agents.values()].map(({ agentId }) => agentId);
  }

  /** The main agent, and the subagents that stop when it is stopped. */
  get foregroundIds(): string[] {
    return this.agentIds.filter((agentId) => !this.#agents.get(agentId)?.isBackground);
  }

  /** An agent's id in a form that is the same before and after a restart. */
  idOf(agentId = MAIN_AGENT): string {
    return agentId && this.#sink.memory.hashed({ agentId }).agentId;
  }

  of(givenId?: string): Turn {
    const agentId = this.idOf(givenId);
    const known = this.#turns.get(agentId);
    if (known !== undefined) return known;
    if (!this.#agents.has(agentId)) {
      if (this.#agents.size >= MAX_OPEN_SPANS) for (const id of this.agentIds) this.end(id);
      this.#agents.set(agentId, { agentId, isBackground: false });
    }
    const turn = new Turn(this.#sink, agentId);
    this.#turns.set(agentId, turn);
    return turn;
  }

  moveToBackground(givenId: string): void {
    const agentId = this.idOf(givenId);
    this.of(agentId);
    if (agentId !== MAIN_AGENT) this.#agents.set(agentId, { agentId, isBackground: true });
  }

  end(givenId: string, atMs?: number): void {
    const agentId = this.idOf(givenId);
    if (this.#agents.has(agentId)) this.of(agentId).end(atMs);
    this.#turns.delete(agentId);
    this.#agents.delete(agentId);
  }
}
