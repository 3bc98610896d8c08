import { TICKS_PER_SECOND } from '@tidepet/core';
import type { Timeline, TimelineBin } from '@tidepet/plugin-api';

/** A skip shows this much of a silence's start, and stops this long before its end. */
const SILENCE_MARGIN_TICKS = 1.5 * TICKS_PER_SECOND;
/** Long enough to see a wait grow into a call. */
const WAIT_MARGIN_TICKS = 30 * TICKS_PER_SECOND;

function isSilent(bin: TimelineBin | undefined): boolean {
  return bin === undefined;
}

function isOnlyWaiting(bin: TimelineBin | undefined): boolean {
  if (bin?.isWaiting !== true || bin.isTouched || bin.firstErrorTick !== undefined) return false;
  return bin.activeMs.filter((ms) => ms > 0).length <= 1;
}

/** Where playback goes on if `tick` is deep in a silence or a wait; otherwise `tick` itself. */
export function tickAfterIdle(timeline: Timeline, tick: number): number {
  const { bins, binTicks, startTick, endTick } = timeline;
  const indexAt = (at: number): number => Math.floor((at - startTick) / binTicks);
  const isIdle = isSilent(bins[indexAt(tick)]) ? isSilent : isOnlyWaiting;
  const marginTicks = isIdle === isSilent ? SILENCE_MARGIN_TICKS : WAIT_MARGIN_TICKS;
  let index = Math.max(0, indexAt(tick - marginTicks));
  while (index < bins.length && isIdle(bins[index])) index++;
  const runsToEnd = index >= bins.length && isIdle === isSilent;
  const idleUntilTick = runsToEnd ? endTick : startTick + index * binTicks;
  return Math.max(tick, idleUntilTick - SILENCE_MARGIN_TICKS);
}
