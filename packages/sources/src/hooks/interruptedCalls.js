/** A session that ends this soon after an interruption was ended by the same signal. */
const SHUTDOWN_MS = 3000;
/**
 * Codex reports a person's Esc and a signal by the same event. So the calls that it stopped are
 * paused until what follows tells the two apart: only a person declines a call.
 */
export class InterruptedCalls {
    #sink;
    #calls = [];
    #atMs;
    constructor(sink) {
        this.#sink = sink;
    }
    hold(calls, atMs) {
        this.#calls = calls;
        this.#atMs = atMs;
        for (const { id } of calls)
            this.#sink.pause?.(id);
    }
    /** The session has ended at this time. */
    settleAtExit(atMs) {
        const isLater = (atMs ?? NaN) - (this.#atMs ?? NaN) > SHUTDOWN_MS;
        this.settle(isLater ? 'declined' : 'unknown');
    }
    settle(outcome = 'declined') {
        for (const { id, startMs } of this.#calls)
            this.#sink.end(id, outcome, this.#atMs, startMs);
        this.#calls = [];
    }
}
