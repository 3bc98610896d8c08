import { MAX_OPEN_SPANS, WORK_TIMEOUT_MS } from '@tidepet/runtime';
import { reportMoment } from './moments.js';
/**
 * One agent's turn, for formats that say when a turn ends. While it is open and no tool runs,
 * the agent is waiting for its model, which counts as reasoning.
 */
export class Turn {
    #sink;
    #agentId;
    #infersThinking;
    #openCallIds = new Set();
    #model;
    #isOpen = false;
    constructor(sink, agentId = '', { infersThinking = true } = {}) {
        this.#sink = sink;
        this.#infersThinking = infersThinking;
        this.#agentId = agentId;
    }
    isRunning(callId) {
        return this.#openCallIds.has(callId);
    }
    begin(atMs) {
        this.#isOpen = true;
        this.resume(atMs);
    }
    /** The model is seen to be writing on this channel, until something else happens. */
    stream(channel, atMs) {
        if (this.#model?.channel === channel)
            return;
        this.#rest(atMs);
        const id = this.#sink.start({ channel, agentId: this.#agentId }, atMs);
        this.#model = { id, channel, deadlineMs: (atMs ?? Infinity) + WORK_TIMEOUT_MS };
    }
    /** Something that is reported only once it is over. */
    note(channel, atMs) {
        const wasStreamed = this.#model?.channel === channel;
        this.#rest(atMs);
        if (!wasStreamed)
            reportMoment(this.#sink, channel, atMs, this.#agentId);
        this.resume(atMs);
    }
    /** A call, or anything else that the model waits for. Returns the id to end it with. */
    startCall(work, atMs) {
        this.#rest(atMs);
        if (this.#openCallIds.size >= MAX_OPEN_SPANS)
            this.#openCallIds.clear();
        const id = this.#sink.start({ ...work, agentId: this.#agentId }, atMs);
        this.#openCallIds.add(id);
        return id;
    }
    /** `startMs` is when it began to run, if the agent tells that. */
    endCall(id, outcome, atMs, startMs) {
        this.#openCallIds.delete(id);
        this.#sink.end(id, outcome, atMs, startMs);
        // A person who declines a call may have stopped the turn with it.
        if (outcome !== 'declined')
            this.resume(atMs);
    }
    /** Stops the model's time until `release`, for a call that the reader reports by itself. */
    hold(callId, atMs) {
        this.#rest(atMs);
        if (this.#openCallIds.size >= MAX_OPEN_SPANS)
            this.#openCallIds.clear();
        this.#openCallIds.add(callId);
    }
    release(callId, atMs) {
        if (this.#openCallIds.delete(callId))
            this.resume(atMs);
    }
    /** The end of a call whose start may not have been reported. */
    wholeCall(work, outcome, endMs, startMs) {
        if (work.id !== undefined && this.isRunning(work.id)) {
            return this.endCall(work.id, outcome, endMs);
        }
        this.#rest(startMs ?? endMs);
        this.#sink.whole({ ...work, agentId: this.#agentId }, { outcome, startMs, endMs });
        this.resume(endMs);
    }
    end(atMs) {
        this.#isOpen = false;
        this.#rest(atMs);
        this.#openCallIds.clear();
        this.#sink.endOpen(atMs, this.#agentId);
    }
    /** The model has the turn again, unless a call is still open. */
    resume(atMs) {
        const isBusy = this.#openCallIds.size > 0 || this.#model !== undefined;
        if (this.#infersThinking && this.#isOpen && !isBusy)
            this.stream('reasoning', atMs);
    }
    #rest(atMs) {
        if (this.#model === undefined)
            return;
        const { id, deadlineMs } = this.#model;
        if (atMs !== undefined && atMs > deadlineMs)
            this.#sink.end(id, 'unknown', deadlineMs);
        else
            this.#sink.end(id, 'ok', atMs);
        this.#model = undefined;
    }
}
