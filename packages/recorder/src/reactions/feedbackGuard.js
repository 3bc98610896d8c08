const MAX_BURST = 1000;
const PAUSE_MS = 100;
/** Catches a reaction that answers its own facts, which would fill the disk or starve the recorder. */
export class FeedbackGuard {
    #burst = 0;
    #lastWriteMs = -Infinity;
    /** The agent has done something, which is a reason to write again. */
    reset() {
        this.#burst = 0;
    }
    countWrite(nowMs) {
        if (nowMs - this.#lastWriteMs >= PAUSE_MS)
            this.reset();
        this.#lastWriteMs = nowMs;
        if (++this.#burst <= MAX_BURST)
            return;
        throw new Error(`It recorded over ${MAX_BURST} times with no pause and no new work. It may be reacting to its own facts.`);
    }
}
