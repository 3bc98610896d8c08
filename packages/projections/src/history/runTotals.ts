import type { CheckStanding } from '../summary/findings.js';
import type { RunOutcome } from '../summary/outcome.js';
import { totalUsage, type TotalUsage } from '../usage/usage.js';
import { hasSucceeded, testsOf, type RunFigures } from './runFigures.js';
import { known, mean, median, sum } from './statistics.js';

/** Each figure covers the runs that can give it, and is null if none can. */
export interface RunTotals {
  readonly runs: number;
  readonly outcomes: Readonly<Record<RunOutcome, number>>;
  /** From 0 to 1, of the runs that are over and whose outcome is known. */
  readonly successRate: number | null;
  /** From 0 to 1, of the runs that are over and show how their tests stand. */
  readonly testsPassedRate: number | null;
  readonly durationMs: number | null;
  readonly medianDurationMs: number | null;
  readonly toolCalls: number | null;
  readonly failedToolCalls: number | null;
  readonly errors: number;
  readonly usage: TotalUsage | null;
  /** The runs whose cost is not wholly known, so that the true total is higher. */
  readonly runsWithoutCost: number;
}

export function successOf(run: RunFigures): number | null {
  const hasWon = hasSucceeded(run);
  return hasWon === null ? null : Number(hasWon);
}

/** A run that never ran its tests has not passed them. Null if the result is not known yet, or ever. */
export function testsPassed(outcome: string, tests: CheckStanding | null): number | null {
  const isKnown = outcome !== 'running' && tests !== null && tests !== 'unknown';
  return isKnown ? Number(tests === 'passed') : null;
}

export function testsPassedOf(run: Pick<RunFigures, 'outcome' | 'checks'>): number | null {
  return testsPassed(run.outcome, testsOf(run));
}

export function totalRuns(runs: readonly RunFigures[]): RunTotals {
  const outcomes = { succeeded: 0, failed: 0, interrupted: 0, stopped: 0, running: 0, unknown: 0 };
  for (const { outcome } of runs) outcomes[outcome]++;
  const total = (values: readonly number[]): number | null =>
    values.length === 0 ? null : sum(values);
  const durationsMs = known(runs, (run) => run.durationMs);
  return {
    runs: runs.length,
    outcomes,
    successRate: mean(known(runs, successOf)),
    testsPassedRate: mean(known(runs, testsPassedOf)),
    durationMs: total(durationsMs),
    medianDurationMs: median(durationsMs),
    toolCalls: total(known(runs, (run) => run.toolCalls)),
    failedToolCalls: total(known(runs, (run) => run.failedToolCalls)),
    errors: sum(runs.map((run) => run.errors)),
    usage: totalUsage(runs.map((run) => run.usage)),
    runsWithoutCost: runs.length - known(runs, (run) => run.usage?.costUsd).length,
  };
}
