/** The wall clock and the monotonic one may differ by this much before it counts as a jump. */
const JUMP_MS = 1000;
/** An agent's time that is older than this is taken for a broken one, and the arrival is used. */
const MAX_AGE_MS = 20 * 366 * 86400000;
/** A time this long before the log, or before a stream's first untimed record, is from long ago. */
const STALE_MS = 60000;
/** A live log's time. It never runs backwards, and leaps when the wall clock leaps ahead. */
export class LogClock {
    #clock;
    #originEpochMs;
    #offsetMs;
    /** As of the last `update`. */
    nowMs;
    constructor(clock, originEpochMs, earliestMs) {
        this.#clock = clock;
        this.#originEpochMs = originEpochMs;
        this.nowMs = Math.ceil(Math.max(earliestMs, clock.epochMs() - originEpochMs));
        this.#offsetMs = this.nowMs - clock.nowMs();
    }
    /** The time now, without taking note of it. */
    peekMs() {
        const aheadMs = this.#wallAheadMs();
        return Math.max(this.nowMs, this.#steadyMs() + (aheadMs > JUMP_MS ? Math.floor(aheadMs) : 0));
    }
    /** Reads the time, and returns true if the wall clock has jumped ahead. */
    update() {
        const aheadMs = this.#wallAheadMs();
        if (aheadMs > JUMP_MS)
            this.#offsetMs += aheadMs;
        else if (aheadMs < -JUMP_MS)
            this.#originEpochMs += aheadMs;
        this.nowMs = Math.max(this.nowMs, this.#steadyMs());
        return aheadMs > JUMP_MS;
    }
    /**
     * Times from a run's own origin are fixed to this clock by the first one that arrives. Where a
     * stream mixes untimed records with times from long ago, whichever comes first sets its clock:
     * the distance between the two is no time that the agent spent.
     */
    timekeeper(isRelative) {
        let runOriginMs;
        let firstStampMs;
        let staleMs;
        const stamp = () => {
            if (staleMs === undefined)
                firstStampMs ??= this.nowMs;
            return staleMs ?? this.nowMs;
        };
        const convert = (atMs) => {
            if (isRelative)
                runOriginMs ??= this.nowMs - atMs;
            const logMs = atMs + (runOriginMs ?? -this.#originEpochMs);
            const earliestMs = Math.max(this.nowMs - MAX_AGE_MS, (firstStampMs ?? -Infinity) - STALE_MS);
            return logMs < earliestMs ? this.nowMs : logMs;
        };
        const notAfterNow = (atMs) => {
            if (atMs === undefined)
                return stamp();
            const logMs = Math.min(this.nowMs, convert(atMs));
            staleMs = logMs < -STALE_MS ? logMs : undefined;
            return logMs;
        };
        return {
            isLive: true,
            start: notAfterNow,
            end: notAfterNow,
            overshootMs: (endMs) => (endMs === undefined ? 0 : Math.max(0, convert(endMs) - this.nowMs)),
            saw: () => undefined,
            placeMs: (atMs) => atMs === undefined ? (staleMs ?? this.nowMs) : Math.min(this.nowMs, convert(atMs)),
            nowMs: () => (isRelative ? undefined : this.#originEpochMs + this.nowMs),
        };
    }
    #steadyMs() {
        return Math.round(this.#clock.nowMs() + this.#offsetMs);
    }
    #wallAheadMs() {
        return this.#clock.epochMs() - this.#originEpochMs - this.#steadyMs();
    }
}
