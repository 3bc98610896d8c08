import { CHANNELS } from '@tidepet/core';
import { Coverage } from './coverage.js';
import { LIST_LENGTH, TopList } from './topList.js';
/** A shorter pause is no silence. */
const SILENCE_MS = 10000;
const MAX_AGENTS = 100000;
/** The totals that spans and buckets can both give. */
export class WorkTotals {
    activeMs = Object.fromEntries(CHANNELS.map((name) => [name, 0]));
    work;
    waits;
    failures = new TopList((failure) => -failure.atMs);
    #agents = new Map();
    errors = 0;
    isEmpty = true;
    constructor(startMs) {
        this.work = new Coverage(startMs, SILENCE_MS);
        this.waits = new Coverage(startMs, 0);
    }
    get agentCount() {
        return this.#agents.size;
    }
    addErrors(failure, count) {
        this.errors += count;
        this.failures.add(failure);
    }
    addAgent(id, fromMs, toMs, toolCalls = 0) {
        const agent = this.#agents.get(id);
        if (agent === undefined) {
            if (this.#agents.size < MAX_AGENTS)
                this.#agents.set(id, { fromMs, toMs, toolCalls });
            return;
        }
        agent.fromMs = Math.min(agent.fromMs, fromMs);
        agent.toMs = Math.max(agent.toMs, toMs);
        agent.toolCalls += toolCalls;
    }
    subagents(knowsCalls) {
        return [...this.#agents]
            .flatMap(([id, agent]) => (id === '' ? [] : [agent]))
            .sort((left, right) => left.fromMs - right.fromMs)
            .slice(0, LIST_LENGTH)
            .map(({ fromMs, toMs, toolCalls }, index) => ({
            name: `agent ${index + 1}`,
            atMs: fromMs,
            durationMs: toMs - fromMs,
            toolCalls: knowsCalls ? toolCalls : null,
        }));
    }
}
