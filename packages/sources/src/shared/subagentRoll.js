import { reportMoment } from './moments.js';
/** The subagents that a saved session tells of, and those whose own files were read. */
export class SubagentRoll {
    #sink;
    #startedIds = new Set();
    #readIds = new Set();
    constructor(sink) {
        this.#sink = sink;
    }
    /** Makes it count, even if its file is missing. */
    started(agentId, atMs) {
        reportMoment(this.#sink, 'agent', atMs, agentId);
        // Live, its file has a reader of its own.
        if (!this.#sink.isLive)
            this.#startedIds.add(agentId);
    }
    read(agentId) {
        this.#readIds.add(agentId);
    }
    finish() {
        const isComplete = [...this.#startedIds].every((id) => this.#readIds.has(id));
        if (!isComplete)
            this.#sink.note?.('missing-subagent-files');
    }
}
