import type { LogEvent } from '@tidepet/core';
import { noteFact, turnEndedFact, type LiveRun } from '@tidepet/plugin-api';
import { loadCatalogue, phaseProjection, usageProjection } from '@tidepet/projections';
import {
  endWith,
  filter,
  from,
  ignoreElements,
  map,
  merge,
  scan,
  skip,
  startWith,
  switchMap,
  take,
  takeUntil,
  withLatestFrom,
  type Observable,
} from 'rxjs';

/** Time is counted in checks, so that a stalled machine does not use it up. */
const CHECK_MS = 250;
/** An agent may write a reply's tokens only after that reply's calls, and its file is read later still. */
const CHECKS_BETWEEN_CALLS = 12;
/** An agent that is never long between calls has had several replies once this many have ended. */
const CALLS_OF_SEVERAL_REPLIES = 8;
/** The same, for an input that hides open calls, where one reply's many calls look like many replies. */
const HIDDEN_CALLS_OF_SEVERAL_REPLIES = 50;

export interface UnseenUsage {
  readonly obstacle: 'usageOff' | 'noUsage';
  /** False if the agent has finished, so that there is nothing left to stop. */
  readonly isSpending: boolean;
}

function endsCall(event: LogEvent): boolean {
  return event.type === 'span-ended' && event.span.isToolCall;
}

function isNote(event: LogEvent, note: string): boolean {
  return noteFact.is(event) && event.data.note === note;
}

/** Usage is held while the catalogue loads, which on a busy machine can outlast any delay. */
function observeChecks(run: LiveRun): Observable<unknown> {
  return from(loadCatalogue()).pipe(switchMap(() => run.timer(CHECK_MS, CHECK_MS)));
}

/** Emits once the agent has gone on working for so long that some reply's tokens are overdue. */
function observeOverdue(run: LiveRun): Observable<unknown> {
  const callEnded$ = run.events$.pipe(filter(endsCall));
  const hidesOpenCalls$ = run.events$.pipe(
    scan((hides, event) => hides || isNote(event, 'usage-after-calls'), false),
    startWith(false),
  );
  const betweenCalls$ = callEnded$.pipe(
    take(1),
    switchMap(() => observeChecks(run)),
    withLatestFrom(run.projection(phaseProjection), hidesOpenCalls$),
    filter(([, { phase, openSpans }, hides]) => {
      const isInCall = openSpans.some(({ isToolCall }) => isToolCall);
      return !hides && !isInCall && !['needs-you', 'your-turn', 'failed'].includes(phase);
    }),
    skip(CHECKS_BETWEEN_CALLS),
  );
  const manyCalls$ = callEnded$.pipe(
    withLatestFrom(hidesOpenCalls$),
    filter(([, hides], index) => {
      return index + 1 >= (hides ? HIDDEN_CALLS_OF_SEVERAL_REPLIES : CALLS_OF_SEVERAL_REPLIES);
    }),
    take(1),
    switchMap(() => observeChecks(run)),
    skip(CHECKS_BETWEEN_CALLS),
  );
  return merge(betweenCalls$, manyCalls$);
}

/** The agent has finished a turn, or its log has ended after some work. */
function observeFinished(run: LiveRun): Observable<unknown> {
  const ended$ = run.events$.pipe(ignoreElements(), endWith(null));
  const afterTurn$ = run.events$.pipe(
    filter((event) => turnEndedFact.is(event)),
    take(1),
    switchMap(() => observeChecks(run)),
    skip(CHECKS_BETWEEN_CALLS),
  );
  const worked$ = run.events$.pipe(filter((event) => endsCall(event) || turnEndedFact.is(event)));
  const atEnd$ = worked$.pipe(
    take(1),
    switchMap(() => ended$),
  );
  return merge(afterTurn$, atEnd$).pipe(take(1));
}

/** Each sign that a limit on tokens or cost has nothing to go by, until some tokens are seen. */
export function observeUnseenUsage(run: LiveRun): Observable<UnseenUsage> {
  const turnedOff$ = run.events$.pipe(filter((event) => isNote(event, 'usage-off')));
  const seen$ = run.projection(usageProjection).pipe(filter((usage) => usage !== null));
  return merge(
    turnedOff$.pipe(map((): UnseenUsage => ({ obstacle: 'usageOff', isSpending: true }))),
    observeOverdue(run).pipe(map((): UnseenUsage => ({ obstacle: 'noUsage', isSpending: true }))),
    observeFinished(run).pipe(map((): UnseenUsage => ({ obstacle: 'noUsage', isSpending: false }))),
  ).pipe(takeUntil(seen$));
}
