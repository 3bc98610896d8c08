import {
  ACTIVITIES,
  type CallActivity,
  type EndedSpan,
  type Span,
  type Verdict,
} from '@tidepet/core';

export type CheckResult = Verdict | 'declined';

export interface ActivityTotals {
  readonly calls: number;
  readonly failed: number;
  /** A call with several activities counts whole for each. */
  readonly totalMs: number | null;
}

/** The most telling first. */
const BY_WEIGHT: readonly CallActivity[] = [
  'test',
  'lint',
  'build',
  'install',
  'edit',
  'git',
  'web',
  'agent',
  'search',
  'read',
];

/** The one activity to name a call by. Undefined if it has only `other`, or none. */
export function mainActivity({ activities }: Pick<Span, 'activities'>): CallActivity | undefined {
  return activities && BY_WEIGHT.find((name) => activities.includes(name));
}

/** How one of a call's activities ended. */
export function resultOf({ outcome, verdicts }: EndedSpan, name: CallActivity): CheckResult {
  if (outcome === 'declined') return 'declined';
  const own: Partial<Record<CallActivity, Verdict>> | undefined = verdicts;
  return own?.[name] ?? (outcome === 'ok' ? 'passed' : outcome);
}

export type ActivitySums = Partial<Record<CallActivity, ActivityTotals & { totalMs: number }>>;

/** Adds a call to the sums, in place, or takes it back when `sign` is -1. */
export function countActivities(sums: ActivitySums, call: EndedSpan, sign: 1 | -1): void {
  for (const name of call.activities ?? []) {
    const { calls = 0, failed = 0, totalMs = 0 } = sums[name] ?? {};
    const result = resultOf(call, name);
    const hasFailed = result === 'failed' || (result === 'unknown' && call.outcome === 'failed');
    sums[name] = {
      calls: calls + sign,
      failed: failed + sign * Number(hasFailed),
      totalMs: totalMs + sign * (call.endMs - call.startMs),
    };
  }
}

/** Those that occurred, in the order of the list. */
export function activityTotals(
  sums: ActivitySums,
  isTimed: boolean,
): Partial<Record<CallActivity, ActivityTotals>> {
  const entries = ACTIVITIES.flatMap((name): [CallActivity, ActivityTotals][] => {
    const sum = sums[name];
    return sum?.calls ? [[name, isTimed ? sum : { ...sum, totalMs: null }]] : [];
  });
  return Object.fromEntries(entries);
}
