import { Twins } from './twins.js';
const RETRIED_CLIENT_ERRORS = [408, 409, 429];
/** The result of a request that failed with this HTTP status, or with none. */
export function resultOfFailure(statusCode) {
    const code = Number(statusCode);
    const isFinal = code >= 400 && code < 500 && !RETRIED_CLIENT_ERRORS.includes(code);
    return isFinal ? 'failed' : 'retriable';
}
/** Reports requests to the model as reasoning. One that fails and is tried again is no error. */
export class ModelRequests {
    #sink;
    #twins = new Twins();
    /** By agent. */
    #awaitingRetry = new Map();
    constructor(sink) {
        this.#sink = sink;
    }
    add(given) {
        const request = { ...given, id: this.#twins.idOf(given) };
        const { agentId, result } = request;
        const earlier = this.#awaitingRetry.get(agentId);
        this.#awaitingRetry.delete(agentId);
        if (earlier !== undefined && earlier.id !== request.id)
            this.#report(earlier, 'unknown');
        if (result === 'retriable')
            this.#awaitingRetry.set(agentId, request);
        else
            this.#report(request, result);
    }
    /** The turn is over, so a request that failed will not be tried again. */
    endTurn() {
        for (const request of this.#awaitingRetry.values())
            this.#report(request, 'failed');
        this.#awaitingRetry.clear();
    }
    #report({ id, agentId, startMs, endMs }, outcome) {
        this.#sink.whole({ id, channel: 'reasoning', agentId }, { outcome, startMs, endMs });
    }
}
