import { MAX_OPEN_SPANS } from '@tidepet/runtime';
import { MAIN_AGENT } from '../shared/turns.js';
import { isSameJson } from '../shared/values.js';
/** For an event that has no call id. A hook of the user's may have rewritten the input. */
export function byToolAndInput({ toolName, details, agentId }) {
    const isSameTool = (work) => {
        return work.toolName === toolName && work.agentId === agentId;
    };
    return [(work) => isSameTool(work) && isSameJson(work.details, details), isSameTool];
}
function firstMatch(calls, tests) {
    return tests.map((test) => calls.find(({ work }) => test(work))).find(Boolean);
}
/** A session's open calls, and the waits for permission to run them. No event marks the answer. */
export class HookCalls {
    #sink;
    #turns;
    #calls = [];
    constructor(sink, turns) {
        this.#sink = sink;
        this.#turns = turns;
    }
    get isWaiting() {
        return this.#calls.some(({ waitId, work }) => waitId !== undefined || work.isWaiting);
    }
    find(work) {
        if (work.id !== undefined)
            return this.#calls.find(({ id }) => id === work.id);
        // Of two that are alike, the earlier may have been denied, and will then never end.
        return firstMatch(this.#calls.toReversed(), byToolAndInput(work));
    }
    openOf(agentId) {
        return this.#calls.filter((call) => call.agentId === agentId);
    }
    start(work, atMs) {
        if (work.id !== undefined && this.find(work))
            return;
        const { agentId = MAIN_AGENT } = work;
        for (const call of this.openOf(agentId))
            call.overtakenAtMs ??= atMs;
        if (this.#calls.length >= MAX_OPEN_SPANS)
            this.#calls.shift();
        const id = this.#turns.of(agentId).startCall(work, atMs);
        this.#calls.push({ id, work, agentId, startMs: atMs });
    }
    /** Returns false if no open call is the one that is asked about. */
    ask(tests, atMs) {
        const unasked = this.#calls.filter(({ waitId }) => waitId === undefined).reverse();
        const call = firstMatch(unasked, tests);
        if (call === undefined)
            return false;
        if (call.work.isWaiting)
            return true;
        this.#sink.pause?.(call.id);
        const wait = { channel: 'human', isWaiting: true, agentId: call.agentId };
        call.waitId = this.#sink.start({ ...wait, id: `wait ${call.id}` }, atMs);
        return true;
    }
    end(call, { outcome, ranMs }, atMs) {
        const startMs = atMs === undefined || ranMs === undefined ? undefined : atMs - ranMs;
        this.forget(call);
        if (call.waitId !== undefined) {
            this.#sink.end(call.waitId, 'ok', startMs ?? atMs);
            if (ranMs === undefined)
                this.#sink.note?.('no-answer-times');
        }
        this.#turns.of(call.agentId).endCall(call.id, outcome, atMs, startMs);
    }
    forget(call) {
        this.#calls = this.#calls.filter((open) => open !== call);
    }
}
