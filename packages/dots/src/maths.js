export const TURN = Math.PI * 2;
export function clamp(value, low, high) {
    return Math.max(low, Math.min(high, value));
}
export function mix(from, to, share) {
    return from + (to - from) * share;
}
/** Rises from 0 to 1 as `progress` does, starting and ending gently. */
export function ease(progress) {
    if (progress <= 0)
        return 0;
    return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}
export function fractionOf(value) {
    return value - Math.floor(value);
}
/** A number in 0..1 for each index. Neighbours differ, and any run is spread evenly. */
export function scatter(index, stride = 0.618033988749895) {
    return fractionOf(0.5 + index * stride);
}
const WAVE = Float64Array.from({ length: 1024 }, (_, step) => Math.sin((step / 1024) * TURN));
/** The sine of an angle given in turns, from a table, for use on every dot. */
export function wave(turns) {
    // Literals, since a bundler turns a named constant into a variable that is read on each call.
    return WAVE[(turns * 1024) & 1023];
}
