import { formatCount } from '../text/amounts.js';
import { formatDuration } from '../text/duration.js';
import { usageText } from '../usage/usageView.js';
import type { OutcomeReason, RunOutcome, Stop } from './outcome.js';
import type { Summary } from './summary.js';

const OUTCOME_WORDS: Record<RunOutcome, string> = {
  succeeded: 'Succeeded',
  failed: 'Failed',
  interrupted: 'Interrupted',
  stopped: 'Stopped',
  running: 'Running',
  unknown: 'Outcome unknown',
};

const REASON_WORDS: Record<OutcomeReason, string> = {
  'api-error': 'API error',
  'max-turns': "the agent's limit of turns",
  'agent-error': 'the agent reported an error',
  person: 'by a person',
  signal: 'by a signal',
  'exit-code': '',
  killed: 'killed',
  'no-last-word': 'its last turn has no ending',
  'recorder-killed': 'its recorder was killed',
  'max-time': '--max-time',
  'max-silence': '--max-silence',
  'max-cost': '--max-cost',
  'max-tokens': '--max-tokens',
  loop: '--stop-on-loop',
  plugin: 'by a plugin',
};

function figureText({ reason }: Stop, figure: number): string {
  if (reason === 'max-time' || reason === 'max-silence') return formatDuration(figure);
  if (reason === 'max-cost') return `$${Number(figure.toPrecision(3))}`;
  if (reason === 'plugin') return String(figure);
  return formatCount(figure, reason === 'loop' ? 'repeat' : 'token');
}

function stopText(stop: Stop): string {
  const limit = stop.limit === null || stop.reason === 'loop' ? '' : figureText(stop, stop.limit);
  const figure = stop.figure === null ? '' : `, at ${figureText(stop, stop.figure)}`;
  return `${REASON_WORDS[stop.reason]} ${limit}`.trim() + figure;
}

/** Such as `Failed (API error, exit code 1)`. */
export function outcomeText({ outcome, outcomeReason, exitCode, stop }: Summary): string {
  if (stop) return `${OUTCOME_WORDS[outcome]} (${stopText(stop)})`;
  const details = [
    outcomeReason && REASON_WORDS[outcomeReason],
    exitCode && `exit code ${exitCode}`,
  ];
  const detail = details.filter(Boolean).join(', ');
  return detail === '' ? OUTCOME_WORDS[outcome] : `${OUTCOME_WORDS[outcome]} (${detail})`;
}

function callsText({ toolCalls, failedToolCalls, declinedToolCalls }: Summary): string | null {
  if (toolCalls === null) return null;
  const faults = [
    failedToolCalls && `${failedToolCalls} failed`,
    declinedToolCalls && `${declinedToolCalls} declined`,
  ].filter(Boolean);
  const calls = formatCount(toolCalls, 'tool call');
  return faults.length === 0 ? calls : `${calls} (${faults.join(', ')})`;
}

/** A run in one line: its outcome, time, cost and calls. What is not known is left out. */
export function headlineOf(summary: Summary): string {
  const { durationMs } = summary;
  const time = durationMs === null ? null : formatDuration(durationMs);
  const cost = summary.usage && usageText(summary.usage);
  return [outcomeText(summary), time, cost, callsText(summary)].filter(Boolean).join(' · ');
}
