import type { Route, Work } from '@tidepet/plugin-api';
import { MAX_OPEN_SPANS } from '../recorderTypes.js';

interface Subagent {
  readonly id: string;
  readonly routes: Set<Route>;
  isMade: boolean;
}

/** Counts a subagent once, though one route has no id for it and makes one up. */
export class SubagentIds {
  readonly #byId = new Map<string, Subagent>();

  /** The work or fact, under the id that its subagent is stored with. */
  resolve<Told extends Pick<Work, 'agentId' | 'isAgentIdMade'>>(route: Route, work: Told): Told {
    const { agentId, isAgentIdMade: isMade = false } = work;
    if (!agentId) return work;
    const subagent = this.#byId.get(agentId) ?? this.#untoldBy(route, isMade);
    const known = subagent ?? { id: agentId, routes: new Set<Route>(), isMade };
    known.routes.add(route);
    if (!this.#byId.has(agentId)) known.isMade &&= isMade;
    if (this.#byId.size >= MAX_OPEN_SPANS) this.#byId.clear();
    this.#byId.set(agentId, known);
    return known.id === agentId ? work : { ...work, agentId: known.id };
  }

  #untoldBy(route: Route, isMade: boolean): Subagent | undefined {
    return [...this.#byId.values()].findLast((subagent) => {
      return !subagent.routes.has(route) && (isMade || subagent.isMade);
    });
  }
}
