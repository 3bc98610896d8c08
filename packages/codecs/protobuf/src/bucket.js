import { CHANNELS, createBucket } from '@tidepet/core';
import { invalidProtobuf } from './errors.js';
import { enumFromWire, enumToWire } from './scalars.js';
const USUAL_COHERENCE = 0.92;
/** Shared, so that a bucket of two bytes does not cost two lists. */
const NO_WORK = Object.freeze(CHANNELS.map(() => 0));
function unless(usual, value) {
    return value === usual ? null : value;
}
/** Moves the values that are not zero into `values`, and returns the mask of their channels. */
function pack(perChannel, values) {
    let mask = 0;
    for (let index = 0; index < perChannel.length; index++) {
        const value = perChannel[index];
        if (value === 0)
            continue;
        mask |= 1 << index;
        values.push(value);
    }
    return mask;
}
function spread(mask = 0, values = []) {
    if (mask === 0 && values.length === 0)
        return NO_WORK;
    const perChannel = [];
    let used = 0;
    for (let index = 0; index < CHANNELS.length; index++) {
        perChannel.push(mask & (1 << index) ? values[used++] : 0);
    }
    if (used === values.length && mask >>> CHANNELS.length === 0)
        return perChannel;
    throw invalidProtobuf('A mask must name one known channel for each of its values.');
}
/** `nextSequence` follows the bucket before, in a tape or a batch. */
export function bucketToWire(bucket, agents, nextSequence = 0) {
    const onsets = [];
    const activeMs = [];
    return {
        sequence: unless(nextSequence, bucket.sequence),
        activity: unless(1, bucket.activity),
        coherence: unless(USUAL_COHERENCE, bucket.coherence),
        attention: bucket.attention,
        channel: enumToWire(CHANNELS, bucket.channel),
        observed: unless(1, bucket.observed),
        onsetMask: pack(bucket.onsets, onsets),
        onsets,
        activeMask: pack(bucket.activeMs, activeMs),
        activeMs,
        errors: bucket.errors,
        agents: bucket.agentIds.map((id) => agents.indexOf(id)),
        waiting: bucket.waiting,
        roamX: bucket.roamX,
        roamY: bucket.roamY,
        flip: unless(1, bucket.flip),
        lit: unless(1, bucket.lit),
    };
}
export function bucketFromWire(wire, agents, nextSequence = 0) {
    const state = {
        activity: wire.activity ?? 1,
        coherence: wire.coherence ?? USUAL_COHERENCE,
        attention: wire.attention,
        channel: enumFromWire(CHANNELS, wire.channel),
        observed: wire.observed ?? 1,
        roamX: wire.roamX,
        roamY: wire.roamY,
        flip: wire.flip ?? 1,
        lit: wire.lit ?? 1,
    };
    return createBucket(wire.sequence ?? nextSequence, state, {
        onsets: spread(wire.onsetMask, wire.onsets),
        activeMs: spread(wire.activeMask, wire.activeMs),
        errors: wire.errors ?? 0,
        agentIds: (wire.agents ?? []).map((index) => agents.idAt(index)),
        waiting: wire.waiting ?? false,
    });
}
