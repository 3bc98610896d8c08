import { tickAtMs, tickToMs } from '@tidepet/core';
import type { Timeline } from '@tidepet/runtime';
import { formatClock } from '@tidepet/projections';
import { UsageError } from '../io/exit.js';
import type { RenderOptions } from './request.js';

export interface Stretch {
  readonly startTick: number;
  readonly endTick: number;
}

export function describeStretch({ startTick, endTick }: Stretch): string {
  return `${formatClock(tickToMs(startTick))} to ${formatClock(tickToMs(endTick))}`;
}

/** The tick of `--at`, which must lie in the run. */
export function tickWithin(timeline: Timeline, atMs: number): number {
  const tick = tickAtMs(atMs);
  if (tick >= timeline.startTick && tick <= timeline.endTick) return tick;
  throw new UsageError(
    `--at ${formatClock(atMs)} lies outside the run.`,
    `Choose a time from ${describeStretch(timeline)}.`,
  );
}

/** From `--at` to `--to`. It stops at the run's end, or after `usualTicks` if no end is given. */
export function stretchOf(
  timeline: Timeline,
  { at, to }: RenderOptions,
  usualTicks = Infinity,
): Stretch {
  const startTick = at === undefined ? timeline.startTick : tickWithin(timeline, at);
  const askedTick = to === undefined ? startTick + usualTicks : tickAtMs(to);
  if (askedTick > startTick) return { startTick, endTick: Math.min(askedTick, timeline.endTick) };
  throw new UsageError(
    '--to must come after the start.',
    `It is a time in the run, not a length: choose one after ${formatClock(tickToMs(startTick))}.`,
  );
}
