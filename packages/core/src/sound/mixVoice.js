import { RANDOM_INCREMENT, scramble, seedFor } from '../model/random.js';
const ATTACK_SECONDS = 0.015;
const RELEASE_SECONDS = 0.045;
/** A tone restarts from an exact sine this often. Blocks do not move these anchors. */
const ANCHOR_SAMPLES = 256;
/** How far a tone may stray from the format's own arithmetic. */
const MAX_ROUNDING = 2e-7;
function levelAt(voice, ageSeconds) {
    const fall = (voice.duration - ageSeconds) / RELEASE_SECONDS;
    return Math.min(1, ageSeconds / ATTACK_SECONDS, fall);
}
/** A voice too short for full level peaks where its rise meets its fall. */
function stretchesOf({ start, duration }, rateHz) {
    const meetSeconds = (duration * ATTACK_SECONDS) / (ATTACK_SECONDS + RELEASE_SECONDS);
    const riseEnd = Math.min(ATTACK_SECONDS, meetSeconds);
    const fallStart = Math.max(duration - RELEASE_SECONDS, riseEnd);
    const between = (fromAge, toAge, slopePerSecond) => ({
        fromSample: Math.ceil((start + fromAge) * rateHz),
        toSample: Math.ceil((start + toAge) * rateHz),
        slopePerSecond,
    });
    return [
        between(0, riseEnd, 1 / ATTACK_SECONDS),
        between(riseEnd, fallStart, 0),
        between(fallStart, duration, -1 / RELEASE_SECONDS),
    ];
}
function leftGainOf(voice) {
    return voice.gain * Math.cos(((voice.pan + 1) * Math.PI) / 4);
}
function rightGainOf(voice) {
    return voice.gain * Math.sin(((voice.pan + 1) * Math.PI) / 4);
}
/** Months into a recording, the format's ages round coarsely, and each sample must follow them. */
function anchorSamplesFor({ start, frequency, gain }) {
    const rounding = start * Number.EPSILON * 2 * Math.PI * frequency * gain;
    return rounding > MAX_ROUNDING ? 1 : ANCHOR_SAMPLES;
}
/** Turns a unit vector, sample by sample, which is far cheaper than a sine for each. */
function mixTone({ left, right, startSample, rateHz }, voice, part) {
    const [leftGain, rightGain] = [leftGainOf(voice), rightGainOf(voice)];
    const radiansPerSecond = 2 * Math.PI * voice.frequency;
    const turnSin = Math.sin(radiansPerSecond / rateHz);
    const turnCos = Math.cos(radiansPerSecond / rateHz);
    const levelStep = part.slopePerSecond / rateHz;
    const stride = anchorSamplesFor(voice);
    const from = part.fromSample - startSample;
    const to = Math.min(left.length, part.toSample - startSample) | 0;
    for (let anchor = (from < 0 ? from % stride : from) | 0; anchor < to; anchor += stride) {
        const ageSeconds = (startSample + anchor) / rateHz - voice.start;
        const end = Math.min(to, anchor + stride);
        let level = levelAt(voice, ageSeconds);
        let sin = Math.sin(radiansPerSecond * ageSeconds);
        let cos = Math.cos(radiansPerSecond * ageSeconds);
        for (let index = anchor; index < end; index++) {
            if (index >= 0) {
                // The second harmonic is 2 sin cos.
                const value = sin * (0.88 + 0.24 * cos) * level;
                left[index] += value * leftGain;
                right[index] += value * rightGain;
            }
            const nextSin = sin * turnCos + cos * turnSin;
            cos = cos * turnCos - sin * turnSin;
            sin = nextSin;
            level += levelStep;
        }
    }
}
function mixNoise({ left, right, startSample, rateHz }, voice, part) {
    const [leftGain, rightGain] = [leftGainOf(voice), rightGainOf(voice)];
    const seed = seedFor(voice.id);
    const to = Math.min(left.length, part.toSample - startSample) | 0;
    for (let index = Math.max(0, part.fromSample - startSample) | 0; index < to; index++) {
        const sample = startSample + index;
        const ageSeconds = sample / rateHz - voice.start;
        const noise = scramble((seed + Math.imul(sample, RANDOM_INCREMENT)) | 0) / 2 ** 31 - 1;
        const value = noise * Math.exp(-14 * ageSeconds) * levelAt(voice, ageSeconds);
        left[index] += value * leftGain;
        right[index] += value * rightGain;
    }
}
export function mixVoice(block, voice) {
    const mix = voice.kind === 'tone' ? mixTone : mixNoise;
    const endSample = block.startSample + block.left.length;
    for (const part of stretchesOf(voice, block.rateHz)) {
        if (part.fromSample < endSample && part.toSample > block.startSample)
            mix(block, voice, part);
    }
}
