import { growth, type Result } from './result.js';

/** Set by `--tenfold`. */
const IS_TENFOLD = process.env.TIDEPET_BENCH_TENFOLD === 'yes';

/** A row's results at one size, with the times that must grow no faster than the work, by name. */
export interface Sized {
  readonly results: readonly Result[];
  readonly timesMs: Readonly<Record<string, number>>;
}

/** Measures at the stated size. Under `--tenfold` it does so again at ten times that, and compares. */
export async function atEachSize(measure: (scale: number) => Promise<Sized>): Promise<Result[]> {
  const once = await measure(1);
  if (!IS_TENFOLD) return [...once.results];
  const { timesMs } = await measure(10);
  const growths = Object.entries(once.timesMs).map(([name, onceMs]) => {
    return growth(`${name}, at ten times the size`, onceMs, timesMs[name] ?? NaN);
  });
  return [...once.results, ...growths];
}

/** Ten times the size is long enough to be run once. */
export function runsAt(scale: number): { runs: number; warmUps: number; wallClock: true } {
  return { runs: scale === 1 ? 3 : 1, warmUps: 0, wallClock: true };
}
