import { failureMeasure, RUN_MEASURES, usesOf, type Measure, type Unit } from './measures.js';
import { labelOf, type RunFigures } from './runFigures.js';
import { totalRuns, type RunTotals } from './runTotals.js';
import { rankSumScore, sum } from './statistics.js';

export const MIN_RUNS_TO_JUDGE = 5;
/** Chance passes this once in a hundred. The usual one in twenty is too lax for a dozen measures. */
const CLEAR_SCORE = 2.576;
/** Once in a thousand, since there may be many jobs. */
const CLEAR_SCORE_IN_JOB = 3.291;
const MEASURED_BY_JOB = ['testsPassedRate', 'successRate', 'durationMs', 'costUsd'];

export interface Side {
  /** Null if none of the runs shows it. */
  readonly figure: number | null;
  /** How many runs show it. */
  readonly runs: number;
  /** For a tool: its calls, and those that failed. */
  readonly calls?: number;
  readonly failed?: number;
}

export interface Difference {
  readonly name: string;
  readonly title: string;
  readonly unit: Unit;
  /** It is of the runs with this `job` label alone. */
  readonly job?: string;
  readonly a: Side;
  readonly b: Side;
  /** Of B against A. */
  readonly verdict: 'worse' | 'better' | 'same' | 'unknown';
  /** Whether the runs differ by more than chance would explain. */
  readonly evidence: 'clear' | 'may-be-chance' | 'too-few-runs';
}

export interface Comparison {
  readonly a: RunTotals;
  readonly b: RunTotals;
  /** Times are medians, and amounts are means of a run. Then each tool that had a failure. */
  readonly measures: readonly Difference[];
  /** What is worse or better, also by job if clear. The clear lead: the tests, then the largest. */
  readonly changes: readonly Difference[];
}

type Runs = readonly RunFigures[];

function differenceOf(
  measure: Measure,
  runsA: Runs,
  runsB: Runs,
  clearScore = CLEAR_SCORE,
): Difference {
  const { name, title, unit, isMoreBetter = false } = measure;
  const [valuesA, valuesB] = [measure.values(runsA), measure.values(runsB)];
  const a = { figure: measure.figure(runsA), runs: valuesA.length };
  const b = { figure: measure.figure(runsB), runs: valuesB.length };
  const sides = { name, title, unit, a, b };
  if (a.figure === null || b.figure === null) {
    return { ...sides, verdict: 'unknown', evidence: 'too-few-runs' };
  }
  // Sums in another order differ in their last digits.
  const direction = Math.sign(Math.fround(b.figure) - Math.fround(a.figure));
  const change = direction > 0 === isMoreBetter ? 'better' : 'worse';
  const verdict = direction === 0 ? 'same' : change;
  if (Math.min(a.runs, b.runs) < MIN_RUNS_TO_JUDGE) {
    return { ...sides, verdict, evidence: 'too-few-runs' };
  }
  const isClear = direction * rankSumScore(valuesA, valuesB) >= clearScore;
  return { ...sides, verdict, evidence: isClear ? 'clear' : 'may-be-chance' };
}

function toolDifference(label: string, runsA: Runs, runsB: Runs): Difference {
  const difference = differenceOf(failureMeasure(label), runsA, runsB);
  const withCounts = (side: Side, runs: Runs): Side => {
    const uses = usesOf(label, runs);
    const calls = sum(uses.map((use) => use.calls));
    return { ...side, calls, failed: sum(uses.map((use) => use.failed)) };
  };
  return { ...difference, a: withCounts(difference.a, runsA), b: withCounts(difference.b, runsB) };
}

/** A change in one job is easily lost among the others. */
function clearChangesByJob(a: Runs, b: Runs): Difference[] {
  const jobs = new Set([...a, ...b].map((run) => labelOf(run, 'job')));
  const measures = RUN_MEASURES.filter(({ name }) => MEASURED_BY_JOB.includes(name));
  return [...jobs].flatMap((job) => {
    if (job === null || jobs.size === 1) return [];
    const isOfJob = (run: RunFigures): boolean => run.labels.job === job;
    const [runsA, runsB] = [a.filter(isOfJob), b.filter(isOfJob)];
    return measures
      .map((measure) => ({ ...differenceOf(measure, runsA, runsB, CLEAR_SCORE_IN_JOB), job }))
      .filter(({ evidence }) => evidence === 'clear');
  });
}

/** From 0 to 1. A success rate goes by its failures: 98% to 80% is ten times as many. */
function sizeOf({ name, a, b }: Difference): number {
  const badness = ({ figure }: Side): number =>
    ['testsPassedRate', 'successRate'].includes(name) ? 1 - Number(figure) : Number(figure);
  return Math.abs(badness(b) - badness(a)) / Math.max(badness(a), badness(b));
}

/** Sets two sets of runs side by side. A set may be one run. */
export function compareRuns(a: Runs, b: Runs): Comparison {
  const failing = [...a, ...b].flatMap(({ tools }) => tools.filter(({ failed }) => failed > 0));
  const labels = [...new Set(failing.map(({ label }) => label))].sort();
  const measures = [
    ...RUN_MEASURES.map((measure) => differenceOf(measure, a, b)),
    ...labels.map((label) => toolDifference(label, a, b)),
  ];
  const rankOf = (change: Difference): number =>
    4 * Number(change.evidence === 'clear') +
    2 * Number(change.name === 'testsPassedRate') +
    sizeOf(change);
  const changes = [...measures, ...clearChangesByJob(a, b)]
    .filter(({ verdict }) => verdict === 'worse' || verdict === 'better')
    .sort((left, right) => rankOf(right) - rankOf(left));
  return { a: totalRuns(a), b: totalRuns(b), measures, changes };
}
