import { checkStanding, type CheckStanding } from '../summary/findings.js';
import type { Summary, ToolTotals } from '../summary/summary.js';
import type { TotalUsage } from '../usage/usage.js';

const KEPT = [
  'outcome',
  'outcomeReason',
  'format',
  'labels',
  'startedAt',
  'durationMs',
  'wallMs',
  'retries',
  'toolCalls',
  'failedToolCalls',
  'errors',
  'checks',
] as const;

/** The part of a summary by which runs are chosen, sorted, totalled and compared. */
export interface RunFigures extends Pick<Summary, (typeof KEPT)[number]> {
  readonly usage: TotalUsage | null;
  readonly tools: readonly Pick<ToolTotals, 'label' | 'calls' | 'failed'>[];
}

export function runFiguresOf(summary: Summary): RunFigures {
  const kept = Object.fromEntries(KEPT.map((key) => [key, summary[key]]));
  const usage = summary.usage && { ...summary.usage, bySubagent: undefined, overTime: undefined };
  const tools = summary.tools.map(({ label, calls, failed }) => ({ label, calls, failed }));
  return { ...(kept as Pick<Summary, (typeof KEPT)[number]>), usage, tools };
}

export function startEpochMsOf({ startedAt }: RunFigures): number | null {
  return startedAt === null ? null : Date.parse(startedAt);
}

/** Null while it runs, and when nobody knows how it ended. */
export function hasSucceeded({ outcome }: Pick<RunFigures, 'outcome'>): boolean | null {
  return outcome === 'running' || outcome === 'unknown' ? null : outcome === 'succeeded';
}

/** Null if the input does not show its commands. */
export function testsOf({ checks }: Pick<RunFigures, 'checks'>): CheckStanding | null {
  return checks ? checkStanding(checks.test) : null;
}

/** A label's value. Its key is anyone's text, and may be `constructor`. */
export function labelOf({ labels }: RunFigures, key: string): string | null {
  return Object.hasOwn(labels, key) ? (labels[key] ?? null) : null;
}
