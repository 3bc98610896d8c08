export const TICKS_PER_SECOND = 30;
export const TICKS_PER_BUCKET = 12;
export const BUCKET_MS = 400;
/** One hundred years. */
export const MAX_SECONDS = 3153600000;
export const MAX_TICK = MAX_SECONDS * TICKS_PER_SECOND;
export const MAX_SEQUENCE = MAX_TICK / TICKS_PER_BUCKET;
const DUE_TOLERANCE_MS = 1e-7;
export function tickToMs(tick) {
    return (tick * 1000) / TICKS_PER_SECOND;
}
/** The tick that is running at this time. */
export function tickAtMs(timeMs) {
    return Math.floor(((timeMs + DUE_TOLERANCE_MS) * TICKS_PER_SECOND) / 1000);
}
export function isDue(timeMs, tick) {
    return timeMs <= tickToMs(tick) + DUE_TOLERANCE_MS;
}
/** The first tick on which a timestamp is due. */
export function dueTick(timeMs) {
    const tick = tickAtMs(timeMs);
    return isDue(timeMs, tick) ? tick : tick + 1;
}
/** The bucket that holds this time. */
export function sequenceAtMs(timeMs) {
    const sequence = Math.floor(timeMs / BUCKET_MS);
    // The division can round up for a time just short of a boundary.
    return sequence * BUCKET_MS > timeMs ? sequence - 1 : sequence;
}
