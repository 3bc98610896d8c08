/** Spelt out, since a spread that adds keys is many times slower. */
export function endedSpan(span, endMs, outcome, failedAtMs) {
    const ended = {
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
    if (failedAtMs !== undefined)
        ended.failedAtMs = failedAtMs;
    return ended;
}
