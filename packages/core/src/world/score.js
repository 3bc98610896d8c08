import { describeValue, isNumberIn } from '../errors/fields.js';
import { coreError } from '../errors/catalogue.js';
import { CHANNEL_TRAITS, CHANNELS } from '../model/channels.js';
import { MAX_SEQUENCE, TICKS_PER_BUCKET, TICKS_PER_SECOND, tickToMs } from '../model/time.js';
import { needsOf, WELL_OBSERVED } from './rules.js';
const HUMAN = CHANNEL_TRAITS.human;
const ADDRESS_RATIOS = [1, 1.25, 1.5];
const HEART_HZ = 49;
const STRUCK_CHANNELS = CHANNELS.filter((channel) => channel !== 'human' && channel !== 'error')
    .map((channel) => CHANNEL_TRAITS[channel])
    .filter((traits) => !traits.isSustained);
function tone(id, start, duration, frequency, gain, pan = 0) {
    return { id, start, duration, frequency, gain, pan, kind: 'tone' };
}
function addOnsets(voices, bucket, start) {
    for (const { index, pitchHz } of STRUCK_CHANNELS) {
        const count = bucket.onsets[index] ?? 0;
        if (count === 0)
            continue;
        const gain = 0.035 * Math.min(2, Math.sqrt(count));
        const pan = (index / 12 - 0.5) * 0.7;
        voices.push(tone(`onset:${bucket.sequence}:${index}`, start, 0.24, pitchHz, gain, pan));
    }
    if (bucket.errors > 0) {
        const tear = tone(`tear:${bucket.sequence}`, start, 0.22, CHANNEL_TRAITS.error.pitchHz, 0.05);
        voices.push({ ...tear, kind: 'noise' });
    }
}
function addAddress(voices, timeMs) {
    ADDRESS_RATIOS.forEach((ratio, note) => {
        const start = timeMs / 1000 + note * 0.14;
        voices.push(tone(`address:${timeMs}:${note}`, start, 0.23, HUMAN.pitchHz * ratio, 0.032));
    });
}
function addSustain(voices, world, state, window) {
    const { pitchHz, isSustained } = CHANNEL_TRAITS[state.channel];
    if (!isSustained)
        return;
    const singers = state.channel === 'agent' ? world.members.filter(({ present }) => present) : [];
    const count = Math.max(1, singers.length);
    const start = tickToMs(world.tick) / 1000;
    const gain = (0.02 + state.activity * 0.02) / Math.sqrt(count);
    for (let singer = 0; singer < count; singer++) {
        const frequency = pitchHz * (1 + (singer - (count - 1) / 2) * 0.004);
        const pan = count === 1 ? 0 : singer / (count - 1) - 0.5;
        voices.push(tone(`sustain:${window}:${singer}`, start, 0.44, frequency, gain, pan));
    }
}
function addWindow(voices, world, state, window) {
    const start = tickToMs(world.tick) / 1000;
    if (world.behaviour !== 'doze') {
        addSustain(voices, world, state, window);
    }
    else if (window % 5 === 0) {
        voices.push(tone(`heart:${window}:0`, start, 0.3, HEART_HZ, 0.035));
        voices.push(tone(`heart:${window}:1`, start + 0.33, 0.24, HEART_HZ, 0.023));
    }
    if (window % 10 === 0 && needsOf(world, world.tick / TICKS_PER_SECOND) === 'call') {
        voices.push(tone(`call:${window}`, start, 0.38, HUMAN.pitchHz * 1.5, 0.03));
    }
}
function addresses(state) {
    return state.channel === 'human' && state.attention > 0.5;
}
/** Turns ticks into voices, remembering what it has already played. */
export class Score {
    #lastWindow;
    #lastSequence;
    #lastAddress;
    constructor(memory = [-1, -1, false]) {
        [this.#lastWindow, this.#lastSequence, this.#lastAddress] = memory;
    }
    get memory() {
        return [this.#lastWindow, this.#lastSequence, this.#lastAddress];
    }
    play(world, bucket, state, voices) {
        const timeMs = tickToMs(world.tick);
        const fresh = bucket?.sequence === this.#lastSequence ? undefined : bucket;
        if (fresh !== undefined) {
            this.passBucket(fresh);
            addOnsets(voices, fresh, timeMs / 1000);
        }
        const hasHumanOnset = (fresh?.onsets[HUMAN.index] ?? 0) > 0;
        if (addresses(state) && (!this.#lastAddress || hasHumanOnset))
            addAddress(voices, timeMs);
        const window = Math.floor(world.tick / TICKS_PER_BUCKET);
        if (window !== this.#lastWindow && state.observed >= WELL_OBSERVED) {
            addWindow(voices, world, state, window);
        }
        this.passTick(world.tick, state);
    }
    /** Notes a bucket as heard, without playing it. */
    passBucket(bucket) {
        this.#lastSequence = bucket.sequence;
    }
    /** Notes a tick as heard, without playing it. */
    passTick(tick, state) {
        this.#lastWindow = Math.floor(tick / TICKS_PER_BUCKET);
        this.#lastAddress = addresses(state);
    }
}
function isScoreCounter(value) {
    return isNumberIn(value, -1, MAX_SEQUENCE) && Number.isInteger(value);
}
export function readScoreMemory(value, code, place) {
    if (Array.isArray(value) && value.length === 3) {
        const [window, sequence, address] = value;
        if (isScoreCounter(window) && isScoreCounter(sequence) && typeof address === 'boolean') {
            return [window + 0, sequence + 0, address];
        }
    }
    const check = 'score must be two whole numbers from -1, and a boolean.';
    throw coreError(code, check, { ...place, field: 'score', found: describeValue(value) });
}
