const QUIET_START_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\u001b[K';
let nextDrawMs = performance.now() + QUIET_START_MS;
let isShown = false;
/** One line that rewrites itself. Only a terminal sees it, and only once work has taken a while. */
export function showProgress(describe) {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb')
        return;
    if (performance.now() < nextDrawMs)
        return;
    nextDrawMs = performance.now() + REDRAW_MS;
    isShown = true;
    process.stderr.write(ERASE_LINE + describe());
}
export function clearProgress() {
    if (isShown)
        process.stderr.write(ERASE_LINE);
    isShown = false;
}
export function showEventProgress(verb, eventCount) {
    showProgress(() => `${verb}… ${eventCount.toLocaleString('en')} events`);
}
export async function* withProgress(verb, stream) {
    let eventCount = 0;
    try {
        for await (const events of stream) {
            eventCount += events.length;
            showEventProgress(verb, eventCount);
            yield events;
        }
    }
    finally {
        clearProgress();
    }
}
