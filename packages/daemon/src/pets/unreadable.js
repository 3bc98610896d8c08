export function unreadableStatus(name, { message }) {
    return {
        name,
        state: 'unreadable',
        caption: message,
        channel: null,
        format: 'unknown',
        labels: {},
        startedAtEpochMs: null,
        lastActiveEpochMs: null,
        waitingSinceEpochMs: null,
        canTouch: false,
    };
}
/** A log that has no birth yet, or that has just gone, is no pet and no fault. */
export function isAbsent({ code }) {
    return code === 'log-empty' || code === 'log-not-found';
}
