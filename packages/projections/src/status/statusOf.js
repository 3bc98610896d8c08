import { CHANNEL_CAPTIONS } from '../text/caption.js';
function describe(activity, { isWorking, waitingSinceMs }) {
    if (activity.isEnded)
        return { state: 'ended', caption: 'Ended', channel: null };
    if (waitingSinceMs !== undefined) {
        return { state: 'needs-you', caption: 'Needs you', channel: 'human' };
    }
    if (!isWorking)
        return { state: 'idle', caption: 'No signal', channel: null };
    const { channel, agentCount } = activity;
    const isPod = channel === 'agent' && agentCount > 1;
    const caption = isPod ? `${agentCount} agents at work` : CHANNEL_CAPTIONS[channel ?? 'other'];
    return { state: 'working', caption, channel };
}
export function statusOf(name, activity, presence) {
    const { format, labels, startedAtEpochMs = null } = activity.pet;
    const epochMsOf = (logMs) => startedAtEpochMs === null || logMs === undefined ? null : Math.round(startedAtEpochMs + logMs);
    return {
        name,
        ...describe(activity, presence),
        format,
        labels,
        startedAtEpochMs,
        lastActiveEpochMs: epochMsOf(activity.lastActiveMs),
        waitingSinceEpochMs: activity.isEnded ? null : epochMsOf(presence.waitingSinceMs),
        canTouch: presence.canTouch,
    };
}
