import { loopEndingWith, REMEMBERED_CALLS, repeatsOf } from './loopRules.js';
import { TopList } from './topList.js';
const REMEMBERED_AGENTS = 1024;
/** An edit whose arguments are unknown is taken for a new one, so the tests around it are no loop. */
function callOf(span) {
    if (span.isContainer)
        return undefined;
    if (!span.isContinuation)
        return span;
    const mayBeEdit = span.isToolCall && span.channel === 'filesystem';
    return mayBeEdit ? { ...span, nameHash: span.id } : undefined;
}
function openLoop(last, stretch) {
    const countOf = (call) => repeatsOf(call, stretch).length;
    const rank = (call) => 2 * countOf(call) + Number(call.outcome === 'failed');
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
function viewOf({ mainCall, atMs, repeats, durationMs }) {
    return { label: mainCall.label || mainCall.channel, atMs, repeats, durationMs };
}
/** Judges each agent's calls as they end, so `count` rises with the span that completes a loop. */
export class LoopFinder {
    /** In the order of their last calls. */
    #agents = new Map();
    #finished = new TopList((loop) => loop.repeats);
    #count = 0;
    get count() {
        return this.#count;
    }
    get largest() {
        const open = [...this.#agents.values()].flatMap(({ loop }) => (loop ? [viewOf(loop)] : []));
        const loops = [...this.#finished.items, ...open];
        return new TopList((loop) => loop.repeats, loops).items;
    }
    add(span) {
        const call = callOf(span);
        if (call === undefined)
            return;
        const agent = this.#agentOf(span.agentId);
        const { loop } = agent;
        if (loop?.nameHashes.has(call.nameHash)) {
            if (call.nameHash === loop.mainCall.nameHash)
                loop.repeats++;
            loop.durationMs = Math.max(loop.durationMs, call.startMs - loop.atMs);
            return;
        }
        this.#finishLoop(agent);
        if (agent.calls.push(call) > REMEMBERED_CALLS)
            agent.calls.shift();
        const stretch = loopEndingWith(call, agent.calls);
        if (stretch === undefined)
            return;
        agent.loop = openLoop(call, stretch);
        agent.calls = [];
        this.#count++;
    }
    #finishLoop(agent) {
        if (agent.loop !== undefined)
            this.#finished.add(viewOf(agent.loop));
        agent.loop = undefined;
    }
    #agentOf(agentId) {
        const agent = this.#agents.get(agentId) ?? { calls: [] };
        this.#agents.delete(agentId);
        this.#agents.set(agentId, agent);
        for (const [oldestId, oldest] of this.#agents) {
            if (this.#agents.size <= REMEMBERED_AGENTS)
                break;
            this.#finishLoop(oldest);
            this.#agents.delete(oldestId);
        }
        return agent;
    }
}
