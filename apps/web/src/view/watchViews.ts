import type { PluginViews } from '@tidepet/projections';
import { catchError, defer, EMPTY, exhaustMap, startWith, takeWhile, type Observable } from 'rxjs';
import type { OpenPet } from '../pets/pet.js';

const NO_VIEWS: PluginViews = { views: [], notes: [] };

/** Asks for plugins' views whenever `due$` emits. After a failed request, the last ones stay. */
export function watchViews(pet: OpenPet, due$: Observable<unknown>): Observable<PluginViews> {
  const answer$ = defer(async () => pet.views?.()).pipe(catchError(() => EMPTY));
  return due$.pipe(
    exhaustMap(() => answer$),
    takeWhile((views) => views !== undefined),
    startWith(NO_VIEWS),
  );
}
