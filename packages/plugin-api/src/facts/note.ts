import { defineFact } from './defineFact.js';

/** What an input may be unable to show, and how a summary says so. */
export const NOTES = {
  'no-exit-codes':
    'This input hides the exit codes of commands, so their outcomes are unknown and a failed one is not counted.',
  'no-declines': 'This input does not show every declined call.',
  'no-subagent-calls': 'This input does not show the calls that subagents made.',
  'no-api-errors': 'This input does not show every request to the model that failed.',
  'no-call-times': 'This input does not show how long each call took.',
  'no-subagent-ids': "This input shows a subagent's calls as those of the main agent.",
  'no-answer-times':
    'This input does not show when a call was allowed, so the time that it ran counts as waiting.',
  'usage-off': 'Tokens and cost were not stored, as the settings ask.',
  'usage-at-end': 'This input shows tokens only when a turn ends.',
  'usage-after-calls': "This input shows a reply's tokens only when all its calls have ended.",
  'session-usage':
    "This input's tokens leave out subagents and, after a resume, include the session's earlier runs.",
  'resumed-usage': "After a resume, this input's tokens include the session's earlier runs.",
  'forked-totals':
    "The agent's own totals for this fork include its parent's, so they are left out.",
  'unsettled-usage':
    "This input ended before the agent's totals, so its output tokens and cost are too low.",
  'no-input-tokens':
    'This input shows only the output of some replies, so its input tokens and cost are too low.',
  'unsplit-tokens': 'This input gives one count for all its tokens, which are shown as input.',
  'partial-subagent-usage':
    "This input shows only part of each subagent's output tokens. The run's totals have all of them.",
  'missing-subagent-files':
    'The files of some subagents were not found, so their calls are not counted.',
} as const;

export type Note = keyof typeof NOTES;

export const noteFact = defineFact('tidepet.note', { note: Object.keys(NOTES) as Note[] });
