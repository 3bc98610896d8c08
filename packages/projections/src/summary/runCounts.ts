import {
  compactionFact,
  countedFact,
  retryFact,
  turnEndedFact,
  turnStartedFact,
  type Projection,
} from '@tidepet/plugin-api';

/** A count is null until the log shows one of its kind, or says that it would. */
export interface RunCounts {
  readonly turns: number | null;
  readonly retries: number | null;
  readonly compactions: number | null;
  /** Some inputs tell only of the ends of turns. */
  readonly showsTurnStarts: boolean;
}

function plusOne(counts: RunCounts, key: 'turns' | 'retries' | 'compactions'): RunCounts {
  return { ...counts, [key]: (counts[key] ?? 0) + 1 };
}

export const runCountsProjection: Projection<RunCounts> = {
  name: 'run-counts',
  initial: () => ({ turns: null, retries: null, compactions: null, showsTurnStarts: false }),
  evolve(counts, event) {
    if (countedFact.is(event))
      return { ...counts, [event.data.what]: counts[event.data.what] ?? 0 };
    if (turnStartedFact.is(event) && event.data.isResumed !== true) {
      return { ...plusOne(counts, 'turns'), showsTurnStarts: true };
    }
    if (turnEndedFact.is(event) && !counts.showsTurnStarts) return plusOne(counts, 'turns');
    if (retryFact.is(event)) return plusOne(counts, 'retries');
    if (compactionFact.is(event)) return plusOne(counts, 'compactions');
    return counts;
  },
};

/** Names the counts that are null, if any is. */
export function uncountedNotes(counts: RunCounts): string[] {
  const keys = (['turns', 'retries', 'compactions'] as const).filter((key) => counts[key] === null);
  const list = keys.join(', ').replace(/, (?=\w+$)/, ' or ');
  return keys.length === 0 ? [] : [`This input does not show ${list}.`];
}
