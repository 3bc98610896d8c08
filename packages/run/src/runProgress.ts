import { CHECKS, type EndedSpan, type LogEvent, type Span } from '@tidepet/core';
import { compactionFact, isWait, retryFact } from '@tidepet/plugin-api';
import {
  activityName,
  callName,
  correctionOf,
  evolveCalls,
  failureName,
  formatClock,
  formatCount,
  formatDuration,
  mainActivity,
  NO_CALLS,
  resultOf,
  workCaption,
  type CheckResult,
} from '@tidepet/projections';

const HEARTBEAT_MS = 30_000;
/** These may take long, so their start is told as well as their end. */
const SLOW_ACTIVITIES = [...CHECKS, 'install', 'agent'];
const TOLD_ACTIVITIES = [...CHECKS, 'install', 'edit', 'git'];
const RESULT_WORDS: Record<CheckResult, string> = {
  passed: 'passed',
  failed: 'failed',
  declined: 'declined',
  unknown: 'ended, result unknown',
};

function doingText(span: Span): string {
  if (isWait(span)) return 'waiting for a person';
  return workCaption(span.channel, 1, mainActivity(span)).toLowerCase();
}

/** Undefined for a call that is not worth a line, such as a read that worked. */
function resultText(span: EndedSpan): string | undefined {
  if (!span.isToolCall) return undefined;
  if (span.outcome === 'declined') return `${callName(span) || 'a call'} declined`;
  const told = span.activities?.filter((name) => TOLD_ACTIVITIES.includes(name)) ?? [];
  const parts = told.map((name) => {
    const result = resultOf(span, name);
    const isCheck = CHECKS.some((check) => check === name);
    const words = result === 'passed' && !isCheck ? 'done' : RESULT_WORDS[result];
    return `${activityName(name)} ${words}`;
  });
  if (span.outcome === 'failed' && !told.some((name) => resultOf(span, name) === 'failed')) {
    parts.push(`${told.length > 0 ? 'its command' : failureName(span) || 'a call'} failed`);
  }
  return parts.join(', ') || undefined;
}

function stepText(event: LogEvent): string | undefined {
  if (retryFact.is(event)) return "retrying a request to the model's API";
  if (event.type === 'fact' && event.kind === compactionFact.kind) return 'compacted its context';
  if (event.type === 'span-started') {
    const isSlow = SLOW_ACTIVITIES.includes(mainActivity(event.span) ?? '');
    return isSlow ? doingText(event.span) : undefined;
  }
  if (event.type !== 'span-ended') return undefined;
  const text = resultText(event.span);
  return text && `${text} (${formatDuration(event.span.endMs - event.span.startMs)})`;
}

/**
 * A line for each notable step of a run, and a heartbeat in a silence. It sees only the log's
 * events, so its lines are as safe to publish as the log.
 */
export class RunProgress {
  readonly #onLine: (line: string) => void;
  readonly #startMs = Date.now();
  #heartbeat: NodeJS.Timeout | undefined;
  #calls = NO_CALLS;
  #callCount = 0;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
    this.#awaitSilence();
  }

  add(event: LogEvent): void {
    const correction = correctionOf(this.#calls, event);
    this.#calls = evolveCalls(this.#calls, event);
    if (event.type === 'span-ended' && event.span.isToolCall) this.#callCount++;
    if (correction === undefined) return this.#tell(stepText(event));
    const text = resultText(correction.after);
    if (text !== resultText(correction.before)) this.#tell(text);
  }

  close(): void {
    clearTimeout(this.#heartbeat);
  }

  #tell(text: string | undefined): void {
    if (text === undefined) return;
    this.#onLine(`${formatClock(Date.now() - this.#startMs)} ${text}`);
    this.#awaitSilence();
  }

  #awaitSilence(): void {
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.#tell(this.#heartbeatText()), HEARTBEAT_MS).unref();
  }

  #heartbeatText(): string {
    const open = this.#calls.open.findLast((span) => span.isToolCall || isWait(span));
    const doing = open === undefined ? 'running' : doingText(open);
    return `still ${doing}, ${formatCount(this.#callCount, 'tool call')} so far`;
  }
}
