import { TICKS_PER_SECOND } from '@tidepet/core';
/** Further from the playhead than this is a seek or a stall, and is not eased. */
const MAX_DRIFT_TICKS = 3;
const SETTLING_MS = 300;
const LAST_FRACTION = 0.999;
/**
 * The tick to show next, with its fraction. Scenes come from a timer that jitters, so the display
 * keeps its own even pace, and is only drawn gently towards the playhead.
 */
export function nextShownTick(shownTick, elapsedMs, { tick, speed, isPaused }) {
    const pacedTick = shownTick + (elapsedMs * speed * TICKS_PER_SECOND) / 1000;
    const driftTicks = tick - pacedTick;
    if (isPaused || Math.abs(driftTicks) > MAX_DRIFT_TICKS)
        return tick;
    const pull = Math.min(1, (elapsedMs * Math.min(1, speed)) / SETTLING_MS);
    return Math.min(pacedTick + driftTicks * pull, tick + LAST_FRACTION);
}
