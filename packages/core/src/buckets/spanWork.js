import { CHANNEL_TRAITS } from '../model/channels.js';
/** A span as the kernel sees it, over the time in which the pet is shown it. */
export function workOf(span, startMs, endMs) {
    return {
        startMs,
        endMs,
        channelIndex: CHANNEL_TRAITS[span.channel].index,
        agentId: span.agentId,
        loopName: span.isContinuation ? undefined : span.nameHash,
        isWaiting: span.isWaiting,
    };
}
