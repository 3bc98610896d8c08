import { logError } from '@tidepet/log';
/** A page that is reloading holds its locks for a moment longer. */
const PATIENCE_MS = 500;
/**
 * Takes a log's lock, which the browser frees when its tab dies. A page that is not a secure
 * context has no locks: there, the position check of each append is the only guard.
 */
export function lockLog(key, log) {
    if (navigator.locks === undefined)
        return Promise.resolve(async () => undefined);
    return new Promise((resolve, reject) => {
        const hold = () => new Promise((release) => {
            resolve(async () => {
                release();
                await freed;
            });
        });
        const freed = navigator.locks
            .request(key, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
            .catch((cause) => {
            reject(logError('log-locked', 'It is open in this or another tab.', { log }, cause));
        });
    });
}
