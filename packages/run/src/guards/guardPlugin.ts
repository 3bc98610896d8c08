import type { LogEvent, PetError } from '@tidepet/core';
import { limitFact, noteFact, turnEndedFact, type LiveRun, type Plugin } from '@tidepet/plugin-api';
import { firstLoopProjection, phaseProjection, usageProjection } from '@tidepet/projections';
import { loadCatalogue } from '@tidepet/recorder';
import {
  defaultIfEmpty,
  EMPTY,
  endWith,
  filter,
  from,
  ignoreElements,
  map,
  merge,
  switchMap,
  take,
  takeUntil,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { observeBreaches } from './breaches.js';
import { passedLimitsProjection } from './guardProjections.js';
import { describeBreach, usageFlags, type Limits } from './limits.js';
import { notEnforced } from './notEnforced.js';

/** An agent writes a reply's tokens a moment after the calls that the reply asked for. */
const USAGE_DELAY_MS = 1500;

function followsReply(event: LogEvent): boolean {
  return (event.type === 'span-ended' && event.span.isToolCall) || turnEndedFact.is(event);
}

/** Usage is held while the catalogue loads, which on a busy machine can outlast the delay. */
function whenUsageIsDue(run: LiveRun): Observable<unknown> {
  const ended$ = run.events$.pipe(ignoreElements(), endWith(null));
  return from(loadCatalogue().catch(() => undefined)).pipe(
    switchMap(() => run.timer(USAGE_DELAY_MS)),
    takeUntil(ended$),
    defaultIfEmpty(null),
  );
}

/** The first sign that a limit on tokens or cost has nothing to go by. */
function observeObstacles(run: LiveRun, limits: Limits): Observable<PetError> {
  const flags = usageFlags(limits);
  if (flags.length === 0) return EMPTY;
  const log = run.stop === undefined ? run.name : undefined;
  const usage$ = run.projection(usageProjection);
  const turnedOff$ = run.events$.pipe(
    filter((event) => noteFact.is(event) && event.data.note === 'usage-off'),
    map(() => notEnforced(flags, 'usageOff', log)),
  );
  const missing$ = run.events$.pipe(
    filter(followsReply),
    take(1),
    switchMap(() => whenUsageIsDue(run)),
    takeUntil(usage$.pipe(filter((usage) => usage !== null))),
    map(() => notEnforced(flags, 'noUsage', log)),
  );
  const unpriced$ = usage$.pipe(
    filter((usage) => limits.maxCostUsd !== undefined && (usage?.unpricedTokens ?? 0) > 0),
    take(1),
    map(() => notEnforced(['--max-cost'], 'unpriced', log)),
  );
  return merge(merge(turnedOff$, missing$).pipe(take(1)), unpriced$);
}

/**
 * Watches each live run for these limits. It stops an agent that Tidepet started. For any other it
 * records the fact `tidepet.limit`, which the daemon raises as an alert. Each value of `output$`
 * ends a silence, as the agent's own events do.
 */
export function guardPlugin(limits: Limits, output$: Observable<unknown> = EMPTY): Plugin {
  function react(run: LiveRun): void {
    observeObstacles(run, limits).subscribe((warning) => run.warn(warning));
    observeBreaches(run, limits, output$)
      .pipe(withLatestFrom(run.projection(passedLimitsProjection)))
      .subscribe(([breach, passed]) => {
        if (run.stop !== undefined) return run.stop(describeBreach(breach), breach);
        const isNews = breach.reason === 'max-silence' || !passed.includes(breach.reason);
        if (isNews) void run.record(limitFact, breach);
      });
  }
  return {
    name: 'tidepet.guards',
    apiVersion: 1,
    facts: [limitFact],
    projections: [usageProjection, phaseProjection, firstLoopProjection, passedLimitsProjection],
    react,
  };
}
