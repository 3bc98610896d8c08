import { createBucket, MAX_ACTIVE_MS, MAX_BUCKET_COUNT_VALUE, } from '../model/bucket.js';
import { CHANNEL_TRAITS, CHANNELS } from '../model/channels.js';
import { BUCKET_MS } from '../model/time.js';
const HUMAN_INDEX = CHANNEL_TRAITS.human.index;
const OTHER_INDEX = CHANNEL_TRAITS.other.index;
const POD_CHANNEL_AGENTS = 3;
const FEW_SPANS = 32;
/** Scratch space, so that a bucket's own list is no longer than it needs to be. */
const sortedIds = [];
function activityFor({ activeMs, onsets }) {
    let totalMs = 0;
    let totalOnsets = 0;
    for (let index = 0; index < CHANNELS.length; index++) {
        totalMs += activeMs[index];
        totalOnsets += onsets[index];
    }
    return Math.min(1, 0.28 + (0.38 * totalMs) / BUCKET_MS + 0.08 * totalOnsets);
}
function busiestChannel({ activeMs, onsets }) {
    let best = OTHER_INDEX;
    for (let index = 0; index < OTHER_INDEX; index++) {
        const leadMs = activeMs[index] - activeMs[best];
        if (leadMs > 0 || (leadMs === 0 && onsets[index] > onsets[best])) {
            best = index;
        }
    }
    return CHANNELS[best];
}
function leadingChannel(observed, hasHuman) {
    if (observed.errors > 0)
        return 'error';
    if (hasHuman)
        return 'human';
    return observed.agentIds.length >= POD_CHANNEL_AGENTS ? 'agent' : busiestChannel(observed);
}
function attentionFor(observed, hasHuman) {
    if (observed.waiting)
        return 0.8;
    if (hasHuman)
        return 0.65;
    return observed.errors > 0 ? 0.45 : 0;
}
function stateFor(observed, hasHuman, repeats) {
    const coherence = 0.92 - repeats * 0.58 - Math.min(0.55, observed.errors * 0.18);
    return {
        activity: activityFor(observed),
        coherence: Math.max(0.08, coherence),
        attention: attentionFor(observed, hasHuman),
        channel: leadingChannel(observed, hasHuman),
        observed: 1,
        roamX: 0,
        roamY: 0,
        flip: 1,
        lit: 1,
    };
}
/** The built-in sort costs more than all the rest of a bucket, so a few ids are inserted. */
function agentsOf(work) {
    if (work.length > FEW_SPANS) {
        return [...new Set(work.map((item) => item.agentId))].filter((id) => id !== '').sort();
    }
    let count = 0;
    for (const { agentId } of work) {
        let at = 0;
        while (at < count && sortedIds[at] !== agentId)
            at++;
        if (at < count || agentId === '')
            continue;
        for (; at > 0 && sortedIds[at - 1] > agentId; at--) {
            sortedIds[at] = sortedIds[at - 1];
        }
        sortedIds[at] = agentId;
        count++;
    }
    return sortedIds.slice(0, count);
}
function capped(values, max) {
    return values.map((value) => Math.min(value, max));
}
/** Keeps an extreme bucket inside the format's ranges, so that it can always be loaded. */
function withinLimits(observed) {
    return {
        onsets: capped([...observed.onsets], MAX_BUCKET_COUNT_VALUE),
        activeMs: capped([...observed.activeMs], MAX_ACTIVE_MS),
        errors: Math.min(observed.errors, MAX_BUCKET_COUNT_VALUE),
        agentIds: observed.agentIds.slice(0, MAX_BUCKET_COUNT_VALUE),
        waiting: observed.waiting,
    };
}
/** The one rule from work to a bucket, for files and live input alike. */
export function measureBucket({ sequence, fromMs, work, errors, repeats }) {
    const toMs = fromMs + BUCKET_MS;
    // Two literals, so that the engine keeps one as integers and the other as doubles.
    const onsets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const activeMs = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let hasHuman = false;
    let waiting = false;
    for (const { startMs, endMs, channelIndex, isWaiting } of work) {
        if (startMs >= fromMs)
            onsets[channelIndex]++;
        activeMs[channelIndex] += Math.min(endMs, toMs) - Math.max(startMs, fromMs);
        if (channelIndex === HUMAN_INDEX) {
            hasHuman = true;
            waiting ||= isWaiting;
        }
    }
    const measured = { onsets, activeMs, errors, agentIds: agentsOf(work), waiting };
    const isExtreme = Math.max(work.length, errors) > MAX_BUCKET_COUNT_VALUE;
    const observed = isExtreme ? withinLimits(measured) : measured;
    return createBucket(sequence, stateFor(observed, hasHuman, repeats), observed);
}
