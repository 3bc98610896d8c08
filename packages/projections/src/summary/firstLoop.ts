import type { LogEvent } from '@tidepet/core';
import type { Projection } from '@tidepet/plugin-api';
import { callsProjection, correctionOf, evolveCalls, type Calls } from '../calls/calls.js';
import { callOf, openLoop, REMEMBERED_AGENTS, withCorrection } from './loopFinder.js';
import { loopEndingWith, REMEMBERED_CALLS, type Call } from './loopRules.js';

interface FirstLoop {
  readonly calls: Calls;
  /** Each agent's latest calls. The agent that called last comes last. */
  readonly agents: readonly { readonly id: string; readonly latest: readonly Call[] }[];
  /** Undefined until there is a loop. */
  readonly repeats?: number | undefined;
}

function evolve(state: FirstLoop, event: LogEvent): FirstLoop {
  if (state.repeats !== undefined) return state;
  const calls = evolveCalls(state.calls, event);
  const correction = correctionOf(state.calls, event);
  if (correction !== undefined) {
    const agents = state.agents.map(({ id, latest }) => {
      return {
        id,
        latest: id === correction.after.agentId ? withCorrection(latest, correction) : latest,
      };
    });
    return { calls, agents };
  }
  const call = event.type === 'span-ended' && callOf(event.span);
  if (!call) return calls === state.calls ? state : { ...state, calls };
  const id = event.span.agentId;
  const earlier = state.agents.find((agent) => agent.id === id)?.latest ?? [];
  const latest = [...earlier, call].slice(-REMEMBERED_CALLS);
  const others = state.agents.filter((agent) => agent.id !== id);
  const agents = [...others, { id, latest }].slice(-REMEMBERED_AGENTS);
  const stretch = loopEndingWith(call, latest);
  return { calls, agents, repeats: stretch && openLoop(call, stretch).repeats };
}

/** Finds a run's first loop by the summary's rules, for the guard that stops it. */
export const firstLoopProjection: Projection<FirstLoop> = {
  name: 'tidepet.first-loop',
  initial: (origin) => ({ calls: callsProjection.initial(origin), agents: [] }),
  evolve,
  equals: (left, right) => left.repeats === right.repeats,
};
