import { RecentMap } from '../shared/recentMap.js';
import { meaningOf } from './genAiSpans.js';
const MAX_DEPTH = 64;
/** Reads the spans of an agent that has no convention of its own. Children usually come first. */
export class GenAiReader {
    #sink;
    /** Holds each span that has children. */
    #hasFailedChild;
    #held = new Map();
    #mainAgentKey;
    constructor(sink) {
        this.#sink = sink;
        this.#hasFailedChild = new RecentMap(sink.isLive ? undefined : Infinity);
    }
    read(items) {
        for (const span of items.filter((item) => item.signal === 'traces').map(meaningOf)) {
            const hasFailed = this.#hasFailedChild.get(span.parentId) || span.outcome === 'failed';
            this.#hasFailedChild.set(span.parentId, hasFailed);
            this.#held.set(span.id, span);
        }
        const spans = [...this.#held.values()].sort((left, right) => {
            return (left.startMs ?? 0) - (right.startMs ?? 0) || (right.endMs ?? 0) - (left.endMs ?? 0);
        });
        for (const span of spans)
            this.#report(span);
        this.#held.clear();
    }
    #report(span) {
        const { id, work, outcome, startMs, endMs } = span;
        const hasFailedChild = this.#hasFailedChild.get(id);
        const isContainer = span.mayGroup && hasFailedChild !== undefined;
        const agentId = work.agentId ?? this.#agentOf(span);
        this.#sink.whole({ ...work, id, agentId, isContainer }, { outcome, startMs, endMs });
        // A container's failure is not counted, since it mostly repeats a child's.
        if (isContainer && outcome === 'failed' && !hasFailedChild) {
            this.#sink.whole({ id: `${id} error`, channel: 'error', agentId }, { outcome, endMs });
        }
    }
    /** The first agent to start is the main one. */
    #agentOf(span) {
        const key = this.#nearestAgent(span);
        this.#mainAgentKey ??= key;
        return key === undefined || key === this.#mainAgentKey ? '' : key;
    }
    /** The nearest agent at or above a span: its id if any of its spans gives one, else its name. */
    #nearestAgent(span) {
        let name;
        let owner = span;
        for (let depth = 0; depth < MAX_DEPTH && owner !== undefined; depth++) {
            const isSameAgent = name === undefined || owner.agentName === name;
            if (isSameAgent && owner.agentInstanceId !== undefined)
                return owner.agentInstanceId;
            if (!isSameAgent && owner.agentName !== undefined)
                break;
            name ??= owner.agentName;
            owner = this.#held.get(owner.parentId);
        }
        return name;
    }
}
