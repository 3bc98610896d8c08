import { TopList } from './topList.js';
/** Spans arrive nearly in order, so only this many recent intervals need to stay open to change. */
const OPEN_INTERVALS = 2048;
function stretchOf(fromMs, toMs) {
    return { atMs: fromMs, durationMs: toMs - fromMs };
}
function longestOf(stretches) {
    return new TopList((stretch) => stretch.durationMs, stretches).items;
}
function join(intervals, fromMs, toMs, joinWithinMs) {
    const last = intervals.findLastIndex((interval) => interval.fromMs <= toMs + joinWithinMs);
    let first = last + 1;
    while (first > 0 && intervals[first - 1].toMs >= fromMs - joinWithinMs)
        first--;
    const isAlone = first > last;
    intervals.splice(first, last - first + 1, {
        fromMs: isAlone ? fromMs : Math.min(fromMs, intervals[first].fromMs),
        toMs: isAlone ? toMs : Math.max(toMs, intervals[last].toMs),
    });
}
/** The union of many intervals, in bounded memory. */
export class Coverage {
    #joinWithinMs;
    #intervals = [];
    #retired;
    /** Intervals that are closer than `joinWithinMs` count as one. */
    constructor(startMs, joinWithinMs) {
        this.#joinWithinMs = joinWithinMs;
        this.#retired = { coveredMs: 0, longest: [], longestGaps: [], untilMs: startMs };
    }
    add(fromMs, toMs) {
        join(this.#intervals, fromMs, toMs, this.#joinWithinMs);
        if (this.#intervals.length < 2 * OPEN_INTERVALS)
            return;
        this.#retired = this.#tally(this.#intervals.splice(0, OPEN_INTERVALS));
    }
    /** The totals up to `endMs`, as if the intervals in `open` were added. */
    totals(endMs, open) {
        const intervals = [...this.#intervals];
        for (const { fromMs, toMs } of open)
            join(intervals, fromMs, toMs, this.#joinWithinMs);
        const tally = this.#tally(intervals);
        const gaps = [...tally.longestGaps, ...this.#gap(tally.untilMs, endMs)];
        return { ...tally, longestGaps: longestOf(gaps) };
    }
    #gap(fromMs, toMs) {
        return toMs - fromMs > this.#joinWithinMs ? [stretchOf(fromMs, toMs)] : [];
    }
    #tally(intervals) {
        let { coveredMs, untilMs } = this.#retired;
        const stretches = [...this.#retired.longest];
        const gaps = [...this.#retired.longestGaps];
        for (const { fromMs, toMs } of intervals) {
            coveredMs += toMs - fromMs;
            stretches.push(stretchOf(fromMs, toMs));
            gaps.push(...this.#gap(untilMs, fromMs));
            untilMs = Math.max(untilMs, toMs);
        }
        return { coveredMs, untilMs, longest: longestOf(stretches), longestGaps: longestOf(gaps) };
    }
}
