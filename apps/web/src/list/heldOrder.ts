import {
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  of,
  startWith,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import type { Pet } from '../pets/pet.js';

/** A finger gives no warning of its next tap, so the list waits this long after it lifts. */
const AFTER_TOUCH_MS = 3000;

/** The pets of `shown` in their places, with their latest states, and then those that are new. */
export function inHeldOrder(shown: readonly Pet[], latest: readonly Pet[]): Pet[] {
  const byId = new Map([...shown, ...latest].map((pet) => [pet.id, pet]));
  return [...byId.values()];
}

/** Whether a pointer is over `target`, or a finger is at work on it. */
export function isPointedAt(target: HTMLElement): Observable<boolean> {
  const crossings$ = merge(
    fromEvent<PointerEvent>(target, 'pointerenter'),
    fromEvent<PointerEvent>(target, 'pointerleave'),
  );
  return crossings$.pipe(
    switchMap(({ type, pointerType }) => {
      if (type === 'pointerenter' || pointerType === 'mouse') return of(type === 'pointerenter');
      const scrolls$ = fromEvent(target, 'scroll', { capture: true }).pipe(startWith(undefined));
      return scrolls$.pipe(switchMap(() => timer(AFTER_TOUCH_MS).pipe(map(() => false))));
    }),
    startWith(false),
    distinctUntilChanged(),
  );
}
