import type { CallActivities } from './activities.js';
import type { Channel } from './channels.js';

export const OUTCOMES = ['ok', 'failed', 'declined', 'unknown'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** A piece of work, scrubbed. Hashes are salted, and written as pairs of lower-case hex digits. */
export interface Span extends CallActivities {
  /** A hash. */
  readonly id: string;
  /** A hash that is equal for repeats of the same work, for spotting loops. */
  readonly nameHash: string;
  /** A hash for a subagent; empty for the main agent. */
  readonly agentId: string;
  readonly channel: Channel;
  /** From the log's origin. Negative for a span that began before its pet was born. */
  readonly startMs: number;
  readonly isToolCall: boolean;
  /** An agent's built-in tool name, `mcp` or `tool`; empty when this is no tool call. */
  readonly label: string;
  /** The agent is blocked on a person. It only has effect on the `human` channel. */
  readonly isWaiting: boolean;
  /** Repeats of it are no sign of a loop. */
  readonly isContinuation: boolean;
  /** It only groups other spans: the summary sees it, and the pet does not. */
  readonly isContainer: boolean;
}

export interface EndedSpan extends Span {
  readonly endMs: number;
  readonly outcome: Outcome;
  /** When it failed, if that was not at its end. */
  readonly failedAtMs?: number;
}

/** When a span failed, or undefined if it did not. */
export function failureTimeMs(span: EndedSpan): number | undefined {
  const hasFailed = span.outcome === 'failed' || span.channel === 'error';
  return hasFailed ? (span.failedAtMs ?? span.endMs) : undefined;
}
