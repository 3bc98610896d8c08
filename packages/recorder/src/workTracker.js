import { endedSpan } from './endedSpan.js';
import { WAIT_TIMEOUT_MS, WORK_TIMEOUT_MS } from './recorderTypes.js';
import { checkOutcome, scrub } from './scrub.js';
import { isWait, } from '@tidepet/plugin-api';
/** Begins an id that was made here, for work that had none. */
export const MADE_ID_MARK = '\0';
function finite(atMs) {
    return Number.isFinite(atMs) ? atMs : undefined;
}
function forgetOldest(entries, limit) {
    if (entries.size <= limit)
        return;
    // Finding a Map's first entry is slow after many deletions, so several go at once.
    for (const key of entries.keys()) {
        entries.delete(key);
        if (entries.size <= limit * 0.9)
            return;
    }
}
/** Pairs starts with ends, whatever their order, so that each piece of work is one span. */
export class WorkTracker {
    #options;
    #open = new Map();
    /** So that one agent's turn ends without a search through everyone's work. */
    #openByAgent = new Map();
    #pausedIds = new Set();
    /** Ended spans whose outcome may yet come. */
    #unknownEnds = new Map();
    #earlyEnds = new Map();
    #madeIdCount = 0;
    constructor(options) {
        this.#options = options;
    }
    get open() {
        return this.#open;
    }
    /** Open spans, less those that are paused. */
    get runningCount() {
        return this.#open.size - this.#pausedIds.size;
    }
    /** A wait for a person, or a call that is paused for one. */
    isWaiting(span) {
        return isWait(span) || this.#pausedIds.has(span.id);
    }
    timeoutMs(span) {
        if (this.isWaiting(span))
            return WAIT_TIMEOUT_MS;
        return this.#options.workTimeoutMs ?? WORK_TIMEOUT_MS;
    }
    sinkFor(source, times) {
        const { hashes } = this.#options;
        return {
            isLive: times.isLive,
            start: (work, atMs) => this.#start(source, times, work, finite(atMs)),
            end: (id, outcome, atMs, startMs) => {
                checkOutcome(source, outcome);
                this.#end(times, hashes.spanId(String(id)), { outcome, startMs, endMs: atMs });
            },
            pause: (id) => this.#pause(hashes.spanId(String(id))),
            nowMs: () => times.nowMs?.(),
            whole: (work, result) => {
                checkOutcome(source, result.outcome);
                this.#whole(source, times, work, result);
            },
            endOpen: (atMs, agentId) => {
                const spans = agentId === undefined ? this.#open : this.#openByAgent.get(hashes.agentId(agentId));
                for (const span of [...(spans?.values() ?? [])]) {
                    this.abandon(span, times.end(finite(atMs), span.startMs));
                }
            },
            sawTime: (atMs) => {
                if (Number.isFinite(atMs))
                    times.saw(atMs);
            },
        };
    }
    /** Ends an open span as unknown, no later than its timeout. */
    abandon(span, atMs) {
        this.#close(span, Math.min(atMs, span.startMs + this.timeoutMs(span)), 'unknown');
    }
    /** Takes note of an ended span, so that it is not recorded again. */
    remember(span) {
        this.#options.endedIds.add(span.id);
        if (span.outcome !== 'unknown')
            return;
        this.#unknownEnds.set(span.id, span);
        forgetOldest(this.#unknownEnds, this.#options.maxOpenSpans);
    }
    hasEnded(id) {
        return this.#options.endedIds.has(id);
    }
    #rawIdOf(work) {
        return String(work.id ?? `${MADE_ID_MARK}${this.#options.idPrefix}-${this.#madeIdCount++}`);
    }
    #start(source, times, work, atMs) {
        const { hashes, maxOpenSpans, onStart } = this.#options;
        const rawId = this.#rawIdOf(work);
        const id = hashes.spanId(rawId);
        if (this.#open.has(id) || this.hasEnded(id))
            return rawId;
        const span = scrub(source, hashes, work, { id, startMs: times.start(atMs) });
        const earlyEnd = this.#earlyEnds.get(id);
        if (earlyEnd !== undefined) {
            this.#close(span, times.end(finite(earlyEnd.endMs), span.startMs), earlyEnd.outcome);
            return rawId;
        }
        if (this.#open.size >= maxOpenSpans) {
            const [oldest] = this.#open.values();
            if (oldest !== undefined)
                this.abandon(oldest, span.startMs);
        }
        this.#open.set(id, span);
        if (work.isBackground !== true) {
            const ofAgent = this.#openByAgent.get(span.agentId) ?? new Set();
            this.#openByAgent.set(span.agentId, ofAgent.add(span));
        }
        onStart(span);
        return rawId;
    }
    #pause(id) {
        const span = this.#open.get(id);
        if (span === undefined || this.#pausedIds.has(id))
            return;
        this.#pausedIds.add(id);
        this.#detachFromAgent(span);
        this.#options.onPause?.(span);
    }
    #detachFromAgent(span) {
        const ofAgent = this.#openByAgent.get(span.agentId);
        if (ofAgent?.delete(span) && ofAgent.size === 0)
            this.#openByAgent.delete(span.agentId);
    }
    #end(times, id, result) {
        const { outcome } = result;
        const span = this.#open.get(id);
        const unknown = this.#unknownEnds.get(id);
        if (span !== undefined) {
            const givenStartMs = finite(result.startMs);
            const startMs = givenStartMs === undefined ? undefined : times.start(givenStartMs);
            this.#close(span, times.end(finite(result.endMs), span.startMs), outcome, { startMs });
        }
        else if (unknown !== undefined && outcome !== 'unknown') {
            this.#unknownEnds.delete(id);
            this.#options.onLateOutcome(unknown, outcome);
        }
        else if (!this.hasEnded(id) && !this.#earlyEnds.has(id)) {
            this.#earlyEnds.set(id, result);
            forgetOldest(this.#earlyEnds, this.#options.maxOpenSpans);
        }
    }
    #whole(source, times, work, result) {
        const { hashes } = this.#options;
        const id = hashes.spanId(this.#rawIdOf(work));
        if (this.#open.has(id) || this.hasEnded(id)) {
            return this.#end(times, id, { outcome: result.outcome, endMs: result.endMs });
        }
        const givenEndMs = finite(result.endMs);
        const overshootMs = times.overshootMs(givenEndMs);
        const moved = (atMs) => atMs === undefined ? undefined : atMs - overshootMs;
        const startMs = times.start(moved(finite(result.startMs) ?? givenEndMs));
        const span = scrub(source, hashes, work, { id, startMs });
        const endMs = times.end(moved(givenEndMs ?? finite(result.startMs)), startMs);
        const failedAtMs = moved(finite(result.failedAtMs));
        const failure = failedAtMs === undefined ? undefined : times.start(failedAtMs);
        this.#close(span, endMs, result.outcome, { failedAtMs: failure });
    }
    #close(span, atMs, outcome, { startMs, failedAtMs } = {}) {
        const ended = endedSpan(span, Math.max(span.startMs, atMs), outcome, failedAtMs);
        const wasPaused = this.#pausedIds.delete(span.id);
        const ranFromMs = startMs ?? (wasPaused ? ended.endMs : span.startMs);
        ended.startMs = Math.min(Math.max(span.startMs, ranFromMs), ended.endMs);
        this.#open.delete(span.id);
        this.#detachFromAgent(span);
        this.#earlyEnds.delete(span.id);
        this.remember(ended);
        this.#options.onEnd(ended, wasPaused);
    }
}
