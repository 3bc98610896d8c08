/** `TIDEPET_BENCH_SCALE=10` gives the daemon's rows ten times the work. Their targets are for 1. */
export const SCALE = Number(process.env.TIDEPET_BENCH_SCALE ?? 1);
