import type { EndedSpan, Outcome, Span } from '@tidepet/core';

export type SpanDraft = { -readonly [Key in keyof EndedSpan]: EndedSpan[Key] };

/** Spelt out, since a spread that adds keys is many times slower. */
export function endedSpan(
  span: Span,
  endMs: number,
  outcome: Outcome,
  failedAtMs?: number,
): SpanDraft {
  const ended: SpanDraft = {
    id: span.id,
    nameHash: span.nameHash,
    agentId: span.agentId,
    channel: span.channel,
    startMs: span.startMs,
    isToolCall: span.isToolCall,
    label: span.label,
    isWaiting: span.isWaiting,
    isContinuation: span.isContinuation,
    isContainer: span.isContainer,
    endMs,
    outcome,
  };
  if (span.activities !== undefined) ended.activities = span.activities;
  if (span.verdicts !== undefined) ended.verdicts = span.verdicts;
  if (failedAtMs !== undefined) ended.failedAtMs = failedAtMs;
  return ended;
}
