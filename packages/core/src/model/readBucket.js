import { Fields } from '../errors/fields.js';
import { isRecord } from '../errors/petError.js';
import { copyBucket, createBucket, MAX_ACTIVE_MS, MAX_AGENT_ID_UNITS, MAX_BUCKET_COUNT_VALUE, } from './bucket.js';
import { CHANNELS, isChannel } from './channels.js';
import { readPetState } from './petState.js';
import { BUCKET_MS, MAX_SEQUENCE } from './time.js';
/** Leaves -0 to the full check, which turns it into 0. */
function isInRange(value, min, max) {
    return typeof value === 'number' && value >= min && value <= max && !Object.is(value, -0);
}
function isCount(value, max) {
    return Number.isInteger(value) && isInRange(value, 0, max);
}
function hasValidLists({ onsets, activeMs, agentIds }) {
    if (!Array.isArray(onsets) || !Array.isArray(activeMs) || !Array.isArray(agentIds))
        return false;
    if (onsets.length !== CHANNELS.length || activeMs.length !== CHANNELS.length)
        return false;
    for (let index = 0; index < CHANNELS.length; index++) {
        if (!isCount(onsets[index], MAX_BUCKET_COUNT_VALUE))
            return false;
        if (!isInRange(activeMs[index], 0, MAX_ACTIVE_MS))
            return false;
    }
    for (const id of agentIds) {
        if (typeof id !== 'string' || !isInRange(id.length, 1, MAX_AGENT_ID_UNITS))
            return false;
    }
    return agentIds.length <= MAX_BUCKET_COUNT_VALUE;
}
/**
 * The quick check, which passes a valid bucket but cannot say what is wrong with another. Every
 * bucket of a log is checked: a day's 216,000 take 31 ms of CPU this way, and 610 with valibot 1.6.
 */
function passesQuickCheck(value) {
    if (!isRecord(value))
        return false;
    return (value.version === 1 &&
        isCount(value.sequence, MAX_SEQUENCE) &&
        Object.is(value.simTimeMs, value.sequence * BUCKET_MS) &&
        value.durationMs === BUCKET_MS &&
        isInRange(value.activity, 0, 1) &&
        isInRange(value.coherence, 0, 1) &&
        isInRange(value.attention, 0, 1) &&
        isChannel(value.channel) &&
        isInRange(value.observed, 0, 1) &&
        isInRange(value.roamX, -1, 1) &&
        isInRange(value.roamY, -1, 1) &&
        isInRange(value.flip, -1, 1) &&
        isInRange(value.lit, 0, 1) &&
        isCount(value.errors, MAX_BUCKET_COUNT_VALUE) &&
        typeof value.waiting === 'boolean' &&
        hasValidLists(value));
}
/** Checks a bucket, and returns a copy that has no unknown keys. */
export function readBucket(value, place) {
    if (passesQuickCheck(value))
        return copyBucket(value);
    const state = readPetState(value, place);
    const fields = new Fields(value, 'invalid-bucket', place);
    const sequence = fields.integer('sequence', 0, MAX_SEQUENCE);
    fields.exactly('version', 1);
    fields.exactly('simTimeMs', sequence * BUCKET_MS);
    fields.exactly('durationMs', BUCKET_MS);
    return createBucket(sequence, state, {
        onsets: fields.integers('onsets', CHANNELS.length, 0, MAX_BUCKET_COUNT_VALUE),
        activeMs: fields.numbers('activeMs', CHANNELS.length, 0, MAX_ACTIVE_MS),
        errors: fields.integer('errors', 0, MAX_BUCKET_COUNT_VALUE),
        agentIds: fields.texts('agentIds', MAX_BUCKET_COUNT_VALUE, MAX_AGENT_ID_UNITS),
        waiting: fields.boolean('waiting'),
    });
}
