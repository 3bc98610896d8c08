import { MAX_OPEN_SPANS } from '@tidepet/runtime';
/** A shorter delay before a call runs is Codex's own, and no wait for a person. */
const LEAST_WAIT_MS = 1000;
/**
 * Calls that have begun. A call's true channel and start are known only once it is over, so a file's
 * are held back until then. Live, they are shown at once.
 */
export class HeldCalls {
    #sink;
    #agentId;
    #isUnattended;
    #calls = new Map();
    constructor(sink, { agentId, isUnattended }) {
        this.#sink = sink;
        this.#agentId = agentId;
        this.#isUnattended = isUnattended;
    }
    get(id) {
        return this.#calls.get(id ?? '');
    }
    withProcess(processId) {
        if (processId === undefined)
            return undefined;
        return [...this.#calls.values()].find((call) => call.processId === processId);
    }
    add(call) {
        if (this.#calls.size >= MAX_OPEN_SPANS)
            this.letGo();
        this.#calls.set(call.work.id, call);
        if (this.#sink.isLive)
            this.#sink.start({ ...call.work, agentId: this.#agentId }, call.startMs);
    }
    end(call, outcome, atMs) {
        const { work, finished } = call;
        this.#calls.delete(work.id);
        const isOnFiles = finished?.work.channel === 'filesystem';
        this.report(isOnFiles ? { ...work, channel: 'filesystem' } : work, {
            outcome,
            readyMs: finished?.readyMs,
            startMs: finished?.startMs ?? call.startMs,
            endMs: finished?.endMs ?? atMs,
        });
    }
    report(work, result) {
        const { outcome, readyMs, startMs, endMs } = result;
        const agentId = this.#agentId;
        if (!this.#isUnattended && (startMs ?? NaN) - (readyMs ?? NaN) >= LEAST_WAIT_MS) {
            const wait = { channel: 'human', isWaiting: true, agentId };
            this.#sink.whole(wait, { outcome: 'ok', startMs: readyMs, endMs: startMs });
        }
        this.#sink.whole({ ...work, agentId }, { outcome, startMs, endMs });
    }
    /** Hands every call to the sink, which ends those that are still open with their turn. */
    letGo() {
        for (const call of [...this.#calls.values()]) {
            const { work, finished, startMs, yieldedMs } = call;
            if (finished !== undefined)
                this.end(call, finished.outcome, undefined);
            // Such as a server, which runs beside the agent's work and is not that work.
            else if (yieldedMs !== undefined)
                this.end(call, 'unknown', yieldedMs);
            else
                this.#sink.start({ ...work, agentId: this.#agentId }, startMs);
        }
        this.#calls.clear();
    }
}
