import { TICKS_PER_SECOND } from '@tidepet/core';
/** The moment that a still picture shows: shortly after work begins, when the pet has taken its first form. */
export function previewTick({ startTick, endTick }) {
    return Math.min(startTick + 2 * TICKS_PER_SECOND, Math.floor((startTick + endTick) / 2));
}
