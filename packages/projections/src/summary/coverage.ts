import type { Stretch } from './summary.js';
import { TopList } from './topList.js';

/** Spans arrive nearly in order, so only this many recent intervals need to stay open to change. */
const OPEN_INTERVALS = 2048;

interface Interval {
  readonly fromMs: number;
  readonly toMs: number;
}

function stretchOf(fromMs: number, toMs: number): Stretch {
  return { atMs: fromMs, durationMs: toMs - fromMs };
}

function longestOf(stretches: readonly Stretch[]): Stretch[] {
  return new TopList<Stretch>((stretch) => stretch.durationMs, stretches).items;
}

export interface CoverageTotals {
  readonly coveredMs: number;
  readonly longest: Stretch[];
  readonly longestGaps: Stretch[];
}

interface Tally extends CoverageTotals {
  readonly untilMs: number;
}

function join(intervals: Interval[], fromMs: number, toMs: number, joinWithinMs: number): void {
  const last = intervals.findLastIndex((interval) => interval.fromMs <= toMs + joinWithinMs);
  let first = last + 1;
  while (first > 0 && (intervals[first - 1] as Interval).toMs >= fromMs - joinWithinMs) first--;
  const isAlone = first > last;
  intervals.splice(first, last - first + 1, {
    fromMs: isAlone ? fromMs : Math.min(fromMs, (intervals[first] as Interval).fromMs),
    toMs: isAlone ? toMs : Math.max(toMs, (intervals[last] as Interval).toMs),
  });
}

/** The union of many intervals, in bounded memory. */
export class Coverage {
  readonly #joinWithinMs: number;
  readonly #intervals: Interval[] = [];
  #retired: Tally;

  /** Intervals that are closer than `joinWithinMs` count as one. */
  constructor(startMs: number, joinWithinMs: number) {
    this.#joinWithinMs = joinWithinMs;
    this.#retired = { coveredMs: 0, longest: [], longestGaps: [], untilMs: startMs };
  }

  add(fromMs: number, toMs: number): void {
    join(this.#intervals, fromMs, toMs, this.#joinWithinMs);
    if (this.#intervals.length < 2 * OPEN_INTERVALS) return;
    this.#retired = this.#tally(this.#intervals.splice(0, OPEN_INTERVALS));
  }

  /** The totals up to `endMs`, as if the intervals in `open` were added. */
  totals(endMs: number, open: readonly Interval[]): CoverageTotals {
    const intervals = [...this.#intervals];
    for (const { fromMs, toMs } of open) join(intervals, fromMs, toMs, this.#joinWithinMs);
    const tally = this.#tally(intervals);
    const gaps = [...tally.longestGaps, ...this.#gap(tally.untilMs, endMs)];
    return { ...tally, longestGaps: longestOf(gaps) };
  }

  #gap(fromMs: number, toMs: number): Stretch[] {
    return toMs - fromMs > this.#joinWithinMs ? [stretchOf(fromMs, toMs)] : [];
  }

  #tally(intervals: readonly Interval[]): Tally {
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
