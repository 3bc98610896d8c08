import type { Player, Summary } from '@tidepet/runtime';
import {
  animationFrameScheduler,
  auditTime,
  combineLatest,
  defer,
  map,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import type { OpenPet } from '../pets/pet.js';
import { watchViews } from './watchViews.js';

const SUMMARY_EVERY_MS = 1000;

/** The summary that the page works out, with the views of the server's plugins. */
export function watchSummary(player: Player, opened: OpenPet): Observable<Summary> {
  const { follow = false } = opened;
  const due$ = defer(() => player.surveyed).pipe(
    switchMap(() => (follow ? timer(0, SUMMARY_EVERY_MS) : timer(0))),
    auditTime(0, animationFrameScheduler),
  );
  const own$ = due$.pipe(map(() => player.summary()));
  return combineLatest([own$, watchViews(opened, due$)]).pipe(
    map(([own, { views, notes }]) => ({ ...own, views, notes: [...own.notes, ...notes] })),
  );
}
