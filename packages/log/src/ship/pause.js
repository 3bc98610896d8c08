import { defer, fromEvent, NEVER, of, race, take, timer } from 'rxjs';
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Emits once `signal` aborts, or at once if it already has. */
export function aborted(signal) {
    if (signal === undefined)
        return NEVER;
    return defer(() => (signal.aborted ? of(undefined) : fromEvent(signal, 'abort').pipe(take(1))));
}
/** Emits after `delayMs`, or as soon as `signal` aborts. */
export function pause(delayMs, signal) {
    return race(aborted(signal), timer(Math.min(delayMs, LONGEST_TIMER_MS)));
}
