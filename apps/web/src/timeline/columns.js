import { CHANNELS, tickToMs } from '@tidepet/core';
function columnOf(bins, durationMs) {
    const activeMs = CHANNELS.map(() => 0);
    for (const bin of bins) {
        bin?.activeMs.forEach((ms, index) => (activeMs[index] = (activeMs[index] ?? 0) + ms));
    }
    return {
        loads: activeMs.map((ms) => Math.min(1, ms / durationMs)),
        hasError: bins.some((bin) => bin?.firstErrorTick !== undefined),
        isWaiting: bins.some((bin) => bin?.isWaiting),
        isTouched: bins.some((bin) => bin?.isTouched),
    };
}
/** Every bin in view falls in some column, so a brief error is never lost by zooming out. */
export function columnsOf(timeline, stretch, count) {
    const { bins, binTicks, startTick } = timeline;
    const binAt = (column) => {
        const tick = stretch.fromTick + (column / count) * stretch.spanTicks;
        return Math.max(0, (tick - startTick) / binTicks);
    };
    return Array.from({ length: count }, (_, column) => {
        const first = Math.floor(binAt(column));
        const end = Math.max(first + 1, Math.floor(binAt(column + 1) + 1e-6));
        return columnOf(bins.slice(first, end), tickToMs((end - first) * binTicks));
    });
}
