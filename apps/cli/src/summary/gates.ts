import type { Summary } from '@tidepet/runtime';
import { EXIT_FAILED } from '../io/exit.js';
import { counted, say } from '../io/messages.js';
import type { Gate } from '../program/shared.js';
import type { Summarised } from './summariseInput.js';

function outcomeWords({ outcome, outcomeReason }: Summary): string {
  return outcomeReason === null ? outcome : `${outcome} (${outcomeReason})`;
}

function outcomeFailure(summary: Summarised['summary']): string | false {
  if (summary.outcome === 'succeeded') return false;
  if (!('pets' in summary)) return `the outcome is ${outcomeWords(summary)}`;
  const others = summary.pets.filter(({ outcome }) => outcome !== 'succeeded');
  if (others.length === 0) return 'there are no pets';
  return `${others.length} of ${counted(summary.pets.length, 'pet')} did not succeed`;
}

function gateFailure(summary: Summarised['summary'], gate: Gate): string | false {
  const { errors, loopCount, declinedToolCalls, isEmpty } = summary;
  switch (gate) {
    case 'outcome':
      return outcomeFailure(summary);
    case 'errors':
      return errors > 0 && counted(errors, 'error');
    case 'declined':
      return !!declinedToolCalls && counted(declinedToolCalls, 'declined call');
    case 'loops':
      return !!loopCount && counted(loopCount, 'suspected loop');
    case 'empty':
      return isEmpty && 'no work was observed';
  }
}

/** Says which gates fail, and gives the exit code. */
export function applyGates(
  { summary, unreadableCount }: Summarised,
  gates: readonly Gate[] = [],
): number {
  const failures = gates.flatMap((gate) => {
    const failure = gateFailure(summary, gate);
    return failure ? [`--fail-on ${gate}: ${failure}`] : [];
  });
  if (unreadableCount > 0) failures.push(`${counted(unreadableCount, 'pet')} could not be read`);
  for (const failure of failures) say(`tidepet: ${failure}.`);
  return failures.length > 0 ? EXIT_FAILED : 0;
}
