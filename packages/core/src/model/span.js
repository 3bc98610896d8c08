export const OUTCOMES = ['ok', 'failed', 'declined', 'unknown'];
/** When a span failed, or undefined if it did not. */
export function failureTimeMs(span) {
    const hasFailed = span.outcome === 'failed' || span.channel === 'error';
    return hasFailed ? (span.failedAtMs ?? span.endMs) : undefined;
}
