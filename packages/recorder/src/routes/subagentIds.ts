import type { Memory, MemoryTable, Route, Work } from '@tidepet/plugin-api';
import { MAX_OPEN_SPANS } from '../recorderTypes.js';

interface Subagent {
  /** The id that it is stored under. */
  readonly agentId: string;
  readonly routes: readonly Route[];
  readonly isMade: boolean;
}

/** Counts a subagent once, though one route has no id for it and makes one up. */
export class SubagentIds {
  readonly #memory: Memory;
  readonly #subagents: MemoryTable<Subagent>;
  /** By any route's id for a subagent. */
  readonly #storedIds: MemoryTable<Pick<Subagent, 'agentId'>>;

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#subagents = memory.table('subagents', MAX_OPEN_SPANS);
    this.#storedIds = memory.table('subagent-ids', MAX_OPEN_SPANS);
  }

  /** The work or fact, under the id that its subagent is stored with. */
  resolve<Report extends Pick<Work, 'agentId' | 'isAgentIdMade'>>(
    route: Route,
    work: Report,
  ): Report {
    if (!work.agentId) return work;
    const { agentId } = this.#memory.hashed({ agentId: work.agentId });
    const isMade = work.isAgentIdMade === true;
    const storedId = this.#storedIds.get(agentId)?.agentId;
    const match = storedId ? this.#subagents.get(storedId) : this.#unreportedBy(route, isMade);
    const known = match ?? { agentId, routes: [], isMade };
    if (storedId === undefined || !known.routes.includes(route)) {
      this.#storedIds.set(agentId, { agentId: known.agentId });
      this.#subagents.set(known.agentId, {
        agentId: known.agentId,
        routes: [...known.routes, route],
        isMade: known.isMade && (isMade || storedId !== undefined),
      });
    }
    return { ...work, agentId: known.agentId };
  }

  #unreportedBy(route: Route, isMade: boolean): Subagent | undefined {
    return [...this.#subagents.values()].findLast((subagent) => {
      return !subagent.routes.includes(route) && (isMade || subagent.isMade);
    });
  }
}
