function twoDigits(value) {
    return String(value).padStart(2, '0');
}
/** A moment as a clock shows it, such as `0:42` or `1:02:03`. `--at` reads it back. */
export function formatClock(timeMs) {
    const seconds = Math.floor(Math.max(0, timeMs) / 1000 + 1e-6);
    const hours = Math.floor(seconds / 3600);
    const minutes = Math.floor(seconds / 60) % 60;
    const tail = twoDigits(seconds % 60);
    return hours > 0 ? `${hours}:${twoDigits(minutes)}:${tail}` : `${minutes}:${tail}`;
}
/** A length of time in the units that suit it, such as `340 ms`, `4.2 s` or `3 h 07 min`. */
export function formatDuration(durationMs) {
    if (durationMs < 999.5)
        return `${Math.round(durationMs)} ms`;
    if (durationMs < 59950)
        return `${(durationMs / 1000).toFixed(1)} s`;
    const seconds = Math.round(durationMs / 1000);
    const minutes = Math.floor(seconds / 60);
    if (minutes < 60)
        return `${minutes} min ${twoDigits(seconds % 60)} s`;
    return `${Math.floor(minutes / 60)} h ${twoDigits(minutes % 60)} min`;
}
