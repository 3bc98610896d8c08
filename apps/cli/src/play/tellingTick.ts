import { TICKS_PER_SECOND } from '@tidepet/core';
import type { Timeline } from '@tidepet/runtime';

/** Shortly after work begins, when the pet has taken its first form. */
export function tellingTick({ startTick, endTick }: Timeline): number {
  return Math.min(startTick + 2 * TICKS_PER_SECOND, Math.floor((startTick + endTick) / 2));
}
