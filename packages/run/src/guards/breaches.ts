import { setImmediate as afterPendingIo } from 'node:timers/promises';
import { LOOP_REPEATS, type LogEvent } from '@tidepet/core';
import { turnStartedFact, usageFact, type LiveRun, type Phase } from '@tidepet/plugin-api';
import {
  assumedCostOf,
  firstLoopProjection,
  phaseProjection,
  usageProjection,
  type UsageSum,
} from '@tidepet/projections';
import {
  debounce,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  of,
  scan,
  shareReplay,
  startWith,
  switchMap,
  take,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { assumedFromProjection } from './guardProjections.js';
import type { Limits, Measured } from './limits.js';

/** Times are polled, since one timer cannot wait for more than 24 days. */
const CHECK_MS = 250;
/** A longer gap between checks means that the job was stopped, or that the machine slept. */
const MAX_CHECK_GAP_MS = 350;
const RESTING_PHASES: readonly Phase[] = ['needs-you', 'your-turn', 'failed', 'ended'];

function firstPast(
  reason: Measured['reason'],
  limit: number | undefined,
  figure$: Observable<number>,
): Observable<Measured> {
  if (limit === undefined) return EMPTY;
  return figure$.pipe(
    filter((figure) => figure > limit),
    take(1),
    map((figure) => ({ reason, limit, figure })),
  );
}

/** A command that Tidepet started is always due to end. Any other agent may wait for its person. */
function observeIsDue(run: LiveRun): Observable<boolean> {
  if (run.stop !== undefined) return of(true);
  return run.projection(phaseProjection).pipe(
    map(({ phase }) => !RESTING_PHASES.includes(phase)),
    distinctUntilChanged(),
  );
}

function isFromAgent(event: LogEvent): boolean {
  return 'span' in event || usageFact.is(event) || turnStartedFact.is(event);
}

function observeTime(run: LiveRun, limitMs: number | undefined): Observable<Measured> {
  const age$ = observeIsDue(run).pipe(
    switchMap((isDue) => (isDue ? run.timer(CHECK_MS, CHECK_MS) : EMPTY)),
  );
  return firstPast('max-time', limitMs, age$);
}

interface Silence {
  readonly sinceMs: number;
  readonly checkedMs: number;
  /** It leaves out the time in which this process did not run, since the agent may not have either. */
  readonly lengthMs: number;
}

function extendSilence(last: Silence, [nowMs, sinceMs]: [number, number]): Silence {
  const { checkedMs, lengthMs } =
    last.sinceMs === sinceMs ? last : { checkedMs: sinceMs, lengthMs: 0 };
  const gapMs = Math.min(nowMs - checkedMs, MAX_CHECK_GAP_MS);
  return { sinceMs, checkedMs: nowMs, lengthMs: lengthMs + gapMs };
}

/** One breach for each silence. */
function observeSilence(
  run: LiveRun,
  limitMs: number | undefined,
  output$: Observable<unknown>,
): Observable<Measured> {
  if (limitMs === undefined) return EMPTY;
  const signOfLife$ = merge(output$, run.events$.pipe(filter(isFromAgent))).pipe(startWith(null));
  // Shared, since two readings of the clock for one sign may differ, and then would never match.
  const lastSignMs$ = signOfLife$.pipe(
    map(() => run.nowMs),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const silence$ = run.timer(CHECK_MS, CHECK_MS).pipe(
    withLatestFrom(lastSignMs$),
    scan(extendSilence, { sinceMs: NaN, checkedMs: 0, lengthMs: 0 }),
    // If this process was stalled, output is waiting in the pipe, and timers run before it is read.
    switchMap((silence) => afterPendingIo(silence)),
    withLatestFrom(lastSignMs$),
    filter(([{ sinceMs, lengthMs }, signMs]) => sinceMs === signMs && lengthMs > limitMs),
    distinctUntilChanged(([, earlierMs], [, laterMs]) => earlierMs === laterMs),
    map(([{ lengthMs }]): Measured => ({
      reason: 'max-silence',
      limit: limitMs,
      figure: lengthMs,
    })),
  );
  return observeIsDue(run).pipe(switchMap((isDue) => (isDue ? silence$ : EMPTY)));
}

/**
 * One report may become several facts, such as one that adds a reply and one that takes it out of
 * the agent's totals. They are written and announced together, so only the sum after all is judged.
 */
function observeUsage(run: LiveRun): Observable<UsageSum> {
  return run.projection(usageProjection).pipe(
    debounce(() => Promise.resolve()),
    filter((usage) => usage !== null),
  );
}

function observeCost(run: LiveRun, limit: number | undefined): Observable<Measured> {
  if (limit === undefined) return EMPTY;
  return observeUsage(run).pipe(
    withLatestFrom(run.projection(assumedFromProjection)),
    map(([usage, from]): Measured => {
      const figure = assumedCostOf(usage) ?? usage.costUsd;
      return {
        reason: 'max-cost',
        limit,
        figure,
        assumedFrom: usage.unpricedTokens > 0 ? from : [],
      };
    }),
    filter(({ figure }) => figure > limit),
    take(1),
  );
}

function observeLoop(run: LiveRun): Observable<Measured> {
  return run.projection(firstLoopProjection).pipe(
    map(({ repeats }) => repeats),
    filter((repeats) => repeats !== undefined),
    map((figure) => ({ reason: 'loop', limit: LOOP_REPEATS, figure })),
  );
}

/** Each limit that the run passes, as it does so. */
export function observeBreaches(
  run: LiveRun,
  limits: Limits,
  output$: Observable<unknown>,
): Observable<Measured> {
  return merge(
    observeTime(run, limits.maxTimeMs),
    observeSilence(run, limits.maxSilenceMs, output$),
    observeCost(run, limits.maxCostUsd),
    firstPast(
      'max-tokens',
      limits.maxTokens,
      observeUsage(run).pipe(map((usage) => usage.totalTokens)),
    ),
    limits.stopOnLoop ? observeLoop(run) : EMPTY,
  );
}
