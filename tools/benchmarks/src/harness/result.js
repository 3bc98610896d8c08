/** Timer noise and caches make ten times the work take a little over ten times as long. */
const GROWTH_ALLOWANCE = 1.1;
function shortMs(durationMs) {
    return `${Number(durationMs.toPrecision(3)).toLocaleString('en')} ms`;
}
/** Our time as a multiple of a peer's. */
export function ratioToPeer(name, oursMs, peer, target) {
    return {
        name,
        value: oursMs / peer.ms,
        unit: "× the peer's time",
        note: shortMs(oursMs),
        peer: { name: peer.name, value: peer.ms, unit: 'ms' },
        target,
    };
}
/** How much longer ten times the work takes. */
export function growth(name, onceMs, tenTimesMs) {
    return {
        name,
        value: tenTimesMs / onceMs,
        unit: '× the time',
        note: `${shortMs(onceMs)}, then ${shortMs(tenTimesMs)}`,
        target: { atMost: 10 * GROWTH_ALLOWANCE },
    };
}
