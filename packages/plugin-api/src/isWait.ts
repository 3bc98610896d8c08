import type { Span } from '@tidepet/core';

/** The agent is blocked on a person. */
export function isWait(span: Span): boolean {
  return span.isWaiting && span.channel === 'human';
}
