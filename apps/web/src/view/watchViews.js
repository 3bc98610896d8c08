import { catchError, defer, EMPTY, exhaustMap, startWith, takeWhile } from 'rxjs';
const NO_VIEWS = { views: [], notes: [] };
/** Asks for plugins' views whenever `due$` emits. After a failed request, the last ones stay. */
export function watchViews(pet, due$) {
    const answer$ = defer(async () => pet.views?.()).pipe(catchError(() => EMPTY));
    return due$.pipe(exhaustMap(() => answer$), takeWhile((views) => views !== undefined), startWith(NO_VIEWS));
}
