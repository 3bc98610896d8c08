import type { Player, Summary } from '@tidepet/runtime';
import {
  animationFrameScheduler,
  auditTime,
  combineLatest,
  concat,
  defer,
  map,
  of,
  switchMap,
  takeUntil,
  timer,
  type Observable,
} from 'rxjs';
import type { OpenPet } from '../pets/pet.js';
import { presentSummary } from './restingPet.js';
import { watchViews } from './watchViews.js';

const SUMMARY_EVERY_MS = 1000;

/** Emits now and then for as long as the player may read more of its log, and once after that. */
export function whileReading(player: Player, { follow = false }: OpenPet): Observable<unknown> {
  const beat$ = timer(0, SUMMARY_EVERY_MS);
  return concat(beat$.pipe(takeUntil(player.surveyed)), follow ? beat$ : of(0));
}

/** The summary that the page works out, with the views of the server's plugins. */
export function watchSummary(player: Player, opened: OpenPet): Observable<Summary> {
  const { follow = false, status$ = of(undefined) } = opened;
  const due$ = defer(() => player.surveyed).pipe(
    switchMap(() => (follow ? timer(0, SUMMARY_EVERY_MS) : timer(0))),
    auditTime(0, animationFrameScheduler),
  );
  const read$ = due$.pipe(map(() => player.summary()));
  const own$ = combineLatest([read$, status$], presentSummary);
  return combineLatest([own$, watchViews(opened, due$)]).pipe(
    map(([own, { views, notes }]) => ({ ...own, views, notes: [...own.notes, ...notes] })),
  );
}
