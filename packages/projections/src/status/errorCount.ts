import { type LogEvent } from '@tidepet/core';
import { correctionFact } from '@tidepet/plugin-api';
import { failureOf } from '../waterfall/failureList.js';

/** A failure shows in a span and in a bucket. Spans are exact, but a log from a tape has none. */
export interface ErrorCount {
  readonly inSpans: number | undefined;
  readonly inBuckets: number;
}

export const NO_ERRORS: ErrorCount = { inSpans: undefined, inBuckets: 0 };

export function countErrors(count: ErrorCount, event: LogEvent): ErrorCount {
  if (event.type === 'bucket' && event.bucket.errors > 0) {
    return { ...count, inBuckets: count.inBuckets + event.bucket.errors };
  }
  if (correctionFact.is(event)) {
    const change = Number(event.data.outcome === 'failed') - Number(event.data.was === 'failed');
    return { ...count, inSpans: Math.max(0, (count.inSpans ?? 0) + change) };
  }
  if (event.type !== 'span-ended') return count;
  if (event.span.isContainer && !event.span.isToolCall) return count;
  const hasFailed = failureOf(event.span) !== undefined;
  return { ...count, inSpans: (count.inSpans ?? 0) + Number(hasFailed) };
}
