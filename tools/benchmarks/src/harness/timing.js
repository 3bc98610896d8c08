function nowMs(wallClock) {
    if (wallClock || process.env.TIDEPET_BENCH_CLOCK !== 'cpu')
        return performance.now();
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
}
export function median(values) {
    const sorted = values.toSorted((left, right) => left - right);
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
export function percentile99(values) {
    return values.toSorted((left, right) => left - right)[Math.floor(values.length * 0.99)] ?? NaN;
}
async function timeOnceMs(work, options) {
    const { setUp, wallClock = false } = options;
    await setUp?.();
    const startMs = nowMs(wallClock);
    await work();
    return nowMs(wallClock) - startMs;
}
/** Times several pieces of work in turns, so that a change in load falls on all of them. */
export async function medianMsOfEach(works, options = {}) {
    const { runs = 7, warmUps = 2 } = options;
    const series = Object.entries(works).map(([name, work]) => {
        return { name, work, timesMs: [] };
    });
    for (let run = 0; run < warmUps + runs; run++) {
        for (const { work, timesMs } of series)
            timesMs.push(await timeOnceMs(work, options));
    }
    const medians = series.map(({ name, timesMs }) => [name, median(timesMs.slice(warmUps))]);
    return Object.fromEntries(medians);
}
export async function medianMs(work, options) {
    return (await medianMsOfEach({ work }, options)).work;
}
