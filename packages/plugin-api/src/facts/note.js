import { defineFact } from './defineFact.js';
/** What an input may be unable to show, and how a summary says so. */
export const NOTES = {
    'no-exit-codes': 'This input hides the exit codes of commands, so their outcomes are unknown and a failed one is not counted.',
    'no-declines': 'This input does not show every declined call.',
    'no-subagent-calls': 'This input does not show the calls that subagents made.',
    'no-api-errors': 'This input does not show every request to the model that failed.',
    'no-call-times': 'This input does not show how long each call took.',
    'no-subagent-ids': "This input shows a subagent's calls as those of the main agent.",
    'no-answer-times': 'This input does not show when a call was allowed, so the time that it ran counts as waiting.',
    'missing-subagent-files': 'The files of some subagents were not found, so their calls are not counted.',
};
export const noteFact = defineFact('tidepet.note', { note: Object.keys(NOTES) });
