import { defer, distinctUntilChanged, fromEvent, map, of, startWith } from 'rxjs';
/** A hidden tab polls, since a browser has only six connections to a server for all its tabs. */
export const HIDDEN_POLL_MS = 1000;
/** Outside a browser's tab, it is always true. */
export const isVisible$ = defer(() => {
    if (typeof document === 'undefined')
        return of(true);
    return fromEvent(document, 'visibilitychange').pipe(startWith(undefined), map(() => !document.hidden), distinctUntilChanged());
});
