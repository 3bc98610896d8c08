import { Fields } from '../errors/fields.js';
import { readVoice } from '../model/voice.js';
import { mixVoice } from './mixVoice.js';
const MAX_BLOCK_SAMPLES = 2 ** 28;
function clip(samples) {
    for (let index = 0; index < samples.length; index++) {
        const value = samples[index];
        if (value > 1)
            samples[index] = 1;
        else if (value < -1)
            samples[index] = -1;
    }
}
/** Synthesises `length` samples from an absolute one, so any split into blocks is the same. */
export function renderPetPCM(voices, startSample, length, sampleRate = 48000) {
    const range = new Fields({ voices, startSample, length, sampleRate }, 'invalid-pcm-range');
    range.list('voices', Infinity);
    range.integer('startSample', 0, Number.MAX_SAFE_INTEGER - MAX_BLOCK_SAMPLES);
    range.integer('length', 0, MAX_BLOCK_SAMPLES);
    range.number('sampleRate', 8000, 96000);
    const checked = Array.from(voices, (voice, index) => readVoice(voice, sampleRate, { index }));
    const [left, right] = [new Float32Array(length), new Float32Array(length)];
    const block = { left, right, startSample, rateHz: sampleRate };
    for (const voice of checked)
        mixVoice(block, voice);
    const couldClip = checked.reduce((total, voice) => total + voice.gain, 0) >= 0.99;
    if (couldClip)
        [left, right].forEach(clip);
    return { left, right };
}
