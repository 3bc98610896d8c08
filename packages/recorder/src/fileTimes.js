import { checkTimeRange } from './runLimits.js';
/** How long each step of an untimed file plays: enough for its form to be seen. */
const ORDER_STEP_MS = 1600;
/** Places in an order are counted from here, below every real time. */
const ORDER_ORIGIN_MS = -(2 ** 50);
/** A file's own times. An untimed record takes the last time seen; with none, it plays in order. */
export class FileTimes {
    isLive = false;
    #isRelative;
    #earliestMs = Infinity;
    #latestMs = -Infinity;
    #cursorMs = ORDER_ORIGIN_MS;
    #hasUntimed = false;
    constructor(isRelative) {
        this.#isRelative = isRelative;
    }
    get timing() {
        if (!this.#hasTimes)
            return 'order';
        return this.#hasUntimed ? 'partial' : 'recorded';
    }
    get startedAtEpochMs() {
        return this.#hasTimes && !this.#isRelative ? this.#earliestMs : undefined;
    }
    get durationMs() {
        return this.toLogMs(Math.max(this.#latestMs, this.#cursorMs));
    }
    /** When work that is still open at the end of the file stops. */
    lastMs(startMs) {
        return this.#hasTimes ? this.#latestMs : this.end(undefined, startMs);
    }
    /** Only right once the whole file has been read. */
    toLogMs(atMs) {
        if (!this.#hasTimes)
            return atMs - ORDER_ORIGIN_MS;
        return Math.max(0, atMs - (this.startedAtEpochMs ?? 0));
    }
    start(atMs) {
        if (atMs === undefined)
            this.#hasUntimed = true;
        else
            this.saw(atMs);
        return this.#cursorMs;
    }
    end(atMs, startMs) {
        const isInstant = atMs === undefined && !this.#hasTimes && startMs === this.#cursorMs;
        if (isInstant)
            this.#cursorMs += ORDER_STEP_MS;
        return this.start(atMs);
    }
    placeMs(atMs) {
        return atMs ?? this.#cursorMs;
    }
    overshootMs() {
        return 0;
    }
    saw(atMs) {
        this.#cursorMs = atMs;
        this.#earliestMs = Math.min(this.#earliestMs, atMs);
        this.#latestMs = Math.max(this.#latestMs, atMs);
        checkTimeRange(this.startedAtEpochMs ?? 0, this.#latestMs);
    }
    get #hasTimes() {
        return this.#earliestMs !== Infinity;
    }
}
