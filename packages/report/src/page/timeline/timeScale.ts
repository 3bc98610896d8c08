import { byStart, type Waterfall } from '@tidepet/projections';

const LEAST_FOLDED_MS = 30_000;
/** One fold, and all folds together, are about this wide at most, beside the time that is shown. */
const FOLD_SHARE = 0.06;
const ALL_FOLDS_SHARE = 0.25;
const LEAST_SHOWN_MS = 10_000;

export interface Interval {
  readonly fromMs: number;
  readonly toMs: number;
}

/** Where no agent works. A wait for a person is idle too. */
function idleIntervals({ rows }: Waterfall, { fromMs, toMs }: Interval): Interval[] {
  const work = rows.flatMap(({ bars }) => bars.filter(({ kind }) => kind !== 'wait'));
  const idle: Interval[] = [];
  let reachedMs = fromMs;
  for (const { startMs, endMs } of work.sort(byStart)) {
    idle.push({ fromMs: reachedMs, toMs: Math.min(startMs, toMs) });
    reachedMs = Math.max(reachedMs, endMs);
  }
  return [...idle, { fromMs: reachedMs, toMs }].filter((gap) => lengthOf(gap) > LEAST_FOLDED_MS);
}

function lengthOf({ fromMs, toMs }: Interval): number {
  return toMs - fromMs;
}

/** Reads `to` at the place where `from` has this value. Both rise, at one to one past their ends. */
function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  let [low, high] = [0, from.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((from[middle] as number) <= value) low = middle + 1;
    else high = middle;
  }
  const [fromBefore, toBefore] = [from[low - 1], to[low - 1]];
  if (fromBefore === undefined || toBefore === undefined) return value;
  const [fromAfter = fromBefore + 1, toAfter = toBefore + 1] = [from[low], to[low]];
  return toBefore + ((value - fromBefore) * (toAfter - toBefore)) / (fromAfter - fromBefore);
}

/** Turns a time into a position, which counts milliseconds with long idle stretches folded. */
export class TimeScale {
  readonly folds: readonly Interval[];
  readonly #timesMs: number[] = [];
  readonly #positions: number[] = [];

  constructor(waterfall: Waterfall, whole: Interval) {
    const idle = idleIntervals(waterfall, whole);
    const shownMs = idle.reduce((rest, gap) => rest - lengthOf(gap), lengthOf(whole));
    const share = Math.min(FOLD_SHARE, ALL_FOLDS_SHARE / idle.length);
    // A power of two seldom changes as a live log grows, so its picture stands still.
    const foldMs = 2 ** Math.round(Math.log2(Math.max(shownMs, LEAST_SHOWN_MS) * share));
    this.folds = idle.filter((gap) => lengthOf(gap) > 2 * foldMs);
    let savedMs = 0;
    for (const fold of this.folds) {
      this.#timesMs.push(fold.fromMs, fold.toMs);
      this.#positions.push(fold.fromMs - savedMs, fold.fromMs - savedMs + foldMs);
      savedMs += lengthOf(fold) - foldMs;
    }
  }

  positionOf(timeMs: number): number {
    return interpolate(this.#timesMs, this.#positions, timeMs);
  }

  timeAt(position: number): number {
    return interpolate(this.#positions, this.#timesMs, position);
  }
}
