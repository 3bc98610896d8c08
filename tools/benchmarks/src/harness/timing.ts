export interface TimingOptions {
  /** The default is 7. */
  readonly runs?: number;
  /** Runs that come first and do not count. The default is 2. */
  readonly warmUps?: number;
  /** Runs before each run, and is not timed. */
  readonly setUp?: () => unknown;
  /** For work that waits, or runs in another process: `--cpu` then has no effect. */
  readonly wallClock?: boolean;
}

/** The work is awaited, so it may be asynchronous. */
type Work = () => unknown;

function nowMs(wallClock: boolean): number {
  if (wallClock || process.env.TIDEPET_BENCH_CLOCK !== 'cpu') return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((left, right) => left - right);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function percentile99(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length * 0.99)] ?? NaN;
}

async function timeOnceMs(work: Work, options: TimingOptions): Promise<number> {
  const { setUp, wallClock = false } = options;
  await setUp?.();
  const startMs = nowMs(wallClock);
  await work();
  return nowMs(wallClock) - startMs;
}

/** Times several pieces of work in turns, so that a change in load falls on all of them. */
export async function medianMsOfEach<Name extends string>(
  works: Readonly<Record<Name, Work>>,
  options: TimingOptions = {},
): Promise<Record<Name, number>> {
  const { runs = 7, warmUps = 2 } = options;
  const series = Object.entries<Work>(works).map(([name, work]) => {
    return { name, work, timesMs: [] as number[] };
  });
  for (let run = 0; run < warmUps + runs; run++) {
    for (const { work, timesMs } of series) timesMs.push(await timeOnceMs(work, options));
  }
  const medians = series.map(({ name, timesMs }) => [name, median(timesMs.slice(warmUps))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export async function medianMs(work: Work, options?: TimingOptions): Promise<number> {
  return (await medianMsOfEach({ work }, options)).work;
}
