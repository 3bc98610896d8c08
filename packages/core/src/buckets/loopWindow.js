export const LOOP_WINDOW_MS = 12000;
export const LOOP_REPEATS = 4;
const COMPACT_AFTER_ENTRIES = 512;
/** Measures what share of the last twelve seconds' work repeats one name. */
export class LoopWindow {
    /** A queue in two lists, with its head at `#oldestIndex`. */
    #startsMs = [];
    #tallies = [];
    #oldestIndex = 0;
    #loopingCount = 0;
    #tallyByName = new Map();
    /** Add work in the order of its start. */
    add(startMs, name) {
        let tally = this.#tallyByName.get(name);
        if (tally === undefined) {
            tally = { name, count: 0 };
            this.#tallyByName.set(name, tally);
        }
        this.#startsMs.push(startMs);
        this.#tallies.push(tally);
        this.#count(tally, 1);
    }
    shareBefore(toMs) {
        const { length } = this.#startsMs;
        const fromMs = toMs - LOOP_WINDOW_MS;
        while (this.#oldestIndex < length && this.#startsMs[this.#oldestIndex] < fromMs) {
            this.#count(this.#tallies[this.#oldestIndex++], -1);
        }
        const size = length - this.#oldestIndex;
        if (this.#oldestIndex > Math.max(size, COMPACT_AFTER_ENTRIES))
            this.#compact();
        return size === 0 ? 0 : this.#loopingCount / size;
    }
    #count(tally, change) {
        if (tally.count >= LOOP_REPEATS)
            this.#loopingCount -= tally.count;
        tally.count += change;
        if (tally.count >= LOOP_REPEATS)
            this.#loopingCount += tally.count;
    }
    #compact() {
        this.#startsMs = this.#startsMs.slice(this.#oldestIndex);
        this.#tallies = this.#tallies.slice(this.#oldestIndex);
        this.#oldestIndex = 0;
        this.#tallyByName.clear();
        for (const tally of this.#tallies)
            this.#tallyByName.set(tally.name, tally);
    }
}
