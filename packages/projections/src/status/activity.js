import { BUCKET_MS, } from '@tidepet/core';
function activeAt(activity, atMs) {
    return { ...activity, isEnded: false, lastActiveMs: Math.max(activity.lastActiveMs, atMs) };
}
function withBucket(activity, bucket) {
    const { sequence, simTimeMs, waiting, observed, channel, agentIds } = bucket;
    const earlierWaitMs = sequence === activity.lastSequence + 1 ? activity.waitingSinceMs : undefined;
    // A live bucket holds what happened in the slot before its own.
    const waitingSinceMs = waiting ? (earlierWaitMs ?? simTimeMs - BUCKET_MS) : undefined;
    const next = { ...activity, isEnded: false, waitingSinceMs, lastSequence: sequence };
    if (observed === 0)
        return next;
    return { ...activeAt(next, simTimeMs), channel, agentCount: agentIds.length };
}
function evolve(activity, event) {
    switch (event.type) {
        case 'bucket':
            return withBucket(activity, event.bucket);
        case 'span-started': {
            const { startMs, isContainer, channel } = event.span;
            return { ...activeAt(activity, startMs), channel: isContainer ? activity.channel : channel };
        }
        case 'span-ended':
            return activeAt(activity, event.span.endMs);
        case 'touch':
            return { ...activity, isEnded: false };
        case 'end':
            return { ...activity, isEnded: true, lastActiveMs: event.durationMs };
        default:
            return activity;
    }
}
/** The part of a pet's status that its log can give. It may be folded from any checkpoint on. */
export const statusProjection = {
    name: 'status',
    initial: ({ pet }) => ({
        pet,
        isEnded: false,
        channel: null,
        agentCount: 0,
        lastActiveMs: 0,
        waitingSinceMs: undefined,
        lastSequence: -1,
    }),
    evolve,
};
