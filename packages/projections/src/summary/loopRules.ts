import { LOOP_REPEATS, LOOP_WINDOW_MS, type EndedSpan } from '@tidepet/core';

const LONGEST_CYCLE_CALLS = 12;

/** How many of an agent's latest calls the rules need. */
export const REMEMBERED_CALLS = LONGEST_CYCLE_CALLS * LOOP_REPEATS;

export type Call = Pick<EndedSpan, 'id' | 'nameHash' | 'startMs' | 'outcome' | 'label' | 'channel'>;

export function repeatsOf(call: Call, calls: readonly Call[]): Call[] {
  return calls.filter(({ nameHash }) => nameHash === call.nameHash);
}

/** One call in a row, or in quick succession. A new call between two repeats is progress. */
function repetitionOf(repeats: readonly Call[], calls: readonly Call[]): Call[] | undefined {
  if (repeats.length < LOOP_REPEATS) return undefined;
  const latest = repeats.slice(-LOOP_REPEATS);
  const stretch = calls.slice(calls.findIndex((call) => call === latest[0]));
  if (stretch.length === LOOP_REPEATS) return stretch;
  const startsMs = latest.map((call) => call.startMs);
  if (Math.max(...startsMs) - Math.min(...startsMs) >= LOOP_WINDOW_MS) return undefined;
  return stretch.every((call) => repeatsOf(call, calls).length > 1) ? stretch : undefined;
}

/** The latest calls, as far back as each equals the one that came a period after it. */
function periodicTail(calls: readonly Call[], period: number): Call[] {
  const breakIndex = calls.findLastIndex((call, index) => {
    const later = calls[index + period];
    return later !== undefined && later.nameHash !== call.nameHash;
  });
  return calls.slice(breakIndex + 1);
}

function isStuck(repeats: readonly Call[]): boolean {
  return repeats.length >= LOOP_REPEATS && repeats.every((call) => call.outcome !== 'ok');
}

/** The same round of calls, twice or more and at any pace, around a call that never succeeds. */
function cycleOf(last: Call, calls: readonly Call[]): Call[] | undefined {
  for (let period = 2; period <= LONGEST_CYCLE_CALLS; period++) {
    if (calls.at(-1 - period)?.nameHash !== last.nameHash) continue;
    const stretch = periodicTail(calls, period);
    if (stretch.length < 2 * period) continue;
    if (stretch.slice(-period).some((call) => isStuck(repeatsOf(call, stretch)))) return stretch;
  }
  return undefined;
}

/** The calls that make up a loop, if the last of one agent's calls completes one. */
export function loopEndingWith(last: Call, calls: readonly Call[]): Call[] | undefined {
  const repeats = repeatsOf(last, calls);
  if (repeats.length === 1) return undefined;
  return cycleOf(last, calls) ?? repetitionOf(repeats, calls);
}
