import type { EndedSpan } from '@tidepet/core';
import type { Correction } from '../calls/calls.js';
import { loopEndingWith, REMEMBERED_CALLS, repeatsOf, type Call } from './loopRules.js';
import type { SuspectedLoop } from './summary.js';
import { TopList } from './topList.js';

export const REMEMBERED_AGENTS = 1024;

/** A loop that lasts for as long as its agent makes no call from outside it. */
interface OpenLoop {
  readonly nameHashes: ReadonlySet<string>;
  /** Its most repeated call, which it is named for. */
  readonly mainCall: Call;
  readonly atMs: number;
  repeats: number;
  durationMs: number;
}

interface Agent {
  calls: Call[];
  loop?: OpenLoop | undefined;
}

/** An edit whose arguments are unknown is taken for a new one, so the tests around it are no loop. */
export function callOf(span: EndedSpan): Call | undefined {
  if (span.isContainer) return undefined;
  if (!span.isContinuation) return span;
  const mayBeEdit = span.isToolCall && span.channel === 'filesystem';
  return mayBeEdit ? { ...span, nameHash: span.id } : undefined;
}

export function openLoop(last: Call, stretch: readonly Call[]): OpenLoop {
  const countOf = (call: Call): number => repeatsOf(call, stretch).length;
  const rank = (call: Call): number => 2 * countOf(call) + Number(call.outcome === 'failed');
  const mainCall = stretch.reduce((best, call) => (rank(call) > rank(best) ? call : best), last);
  const atMs = Math.min(...stretch.map((call) => call.startMs));
  return {
    nameHashes: new Set(stretch.map((call) => call.nameHash)),
    mainCall,
    atMs,
    repeats: countOf(mainCall),
    durationMs: last.startMs - atMs,
  };
}

export function withCorrection(calls: readonly Call[], { after }: Correction): Call[] {
  return calls.map((call) => (call.id === after.id ? { ...call, outcome: after.outcome } : call));
}

function viewOf({ mainCall, atMs, repeats, durationMs }: OpenLoop): SuspectedLoop {
  return { label: mainCall.label || mainCall.channel, atMs, repeats, durationMs };
}

/** Judges each agent's calls as they end, so `count` rises with the span that completes a loop. */
export class LoopFinder {
  /** In the order of their last calls. */
  readonly #agents = new Map<string, Agent>();
  readonly #finished = new TopList<SuspectedLoop>((loop) => loop.repeats);
  #count = 0;

  get count(): number {
    return this.#count;
  }

  get largest(): SuspectedLoop[] {
    const open = [...this.#agents.values()].flatMap(({ loop }) => (loop ? [viewOf(loop)] : []));
    const loops = [...this.#finished.items, ...open];
    return new TopList<SuspectedLoop>((loop) => loop.repeats, loops).items;
  }

  add(span: EndedSpan): void {
    const call = callOf(span);
    if (call === undefined) return;
    const agent = this.#agentOf(span.agentId);
    const { loop } = agent;
    if (loop?.nameHashes.has(call.nameHash)) {
      if (call.nameHash === loop.mainCall.nameHash) loop.repeats++;
      loop.durationMs = Math.max(loop.durationMs, call.startMs - loop.atMs);
      return;
    }
    this.#finishLoop(agent);
    if (agent.calls.push(call) > REMEMBERED_CALLS) agent.calls.shift();
    const stretch = loopEndingWith(call, agent.calls);
    if (stretch === undefined) return;
    agent.loop = openLoop(call, stretch);
    agent.calls = [];
    this.#count++;
  }

  correct(correction: Correction): void {
    const agent = this.#agents.get(correction.after.agentId);
    if (agent !== undefined) agent.calls = withCorrection(agent.calls, correction);
  }

  #finishLoop(agent: Agent): void {
    if (agent.loop !== undefined) this.#finished.add(viewOf(agent.loop));
    agent.loop = undefined;
  }

  #agentOf(agentId: string): Agent {
    const agent = this.#agents.get(agentId) ?? { calls: [] };
    this.#agents.delete(agentId);
    this.#agents.set(agentId, agent);
    for (const [oldestId, oldest] of this.#agents) {
      if (this.#agents.size <= REMEMBERED_AGENTS) break;
      this.#finishLoop(oldest);
      this.#agents.delete(oldestId);
    }
    return agent;
  }
}
