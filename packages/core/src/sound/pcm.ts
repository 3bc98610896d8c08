import { Fields } from '../errors/fields.js';
import { readVoice, type Voice } from '../model/voice.js';
import { mixVoice, type Block } from './mixVoice.js';

const MAX_BLOCK_SAMPLES = 2 ** 28;

export interface StereoPcm {
  readonly left: Float32Array;
  readonly right: Float32Array;
}

function clip(samples: Float32Array): void {
  for (let index = 0; index < samples.length; index++) {
    const value = samples[index] as number;
    if (value > 1) samples[index] = 1;
    else if (value < -1) samples[index] = -1;
  }
}

/** Synthesises `length` samples from an absolute one, so any split into blocks is the same. */
export function renderPetPCM(
  voices: readonly Voice[],
  startSample: number,
  length: number,
  sampleRate = 48_000,
): StereoPcm {
  const range = new Fields({ voices, startSample, length, sampleRate }, 'invalid-pcm-range');
  range.list('voices', Infinity);
  range.integer('startSample', 0, Number.MAX_SAFE_INTEGER - MAX_BLOCK_SAMPLES);
  range.integer('length', 0, MAX_BLOCK_SAMPLES);
  range.number('sampleRate', 8000, 96_000);
  const checked = Array.from(voices, (voice, index) => readVoice(voice, sampleRate, { index }));
  const [left, right] = [new Float32Array(length), new Float32Array(length)];
  const block: Block = { left, right, startSample, rateHz: sampleRate };
  for (const voice of checked) mixVoice(block, voice);
  const couldClip = checked.reduce((total, voice) => total + voice.gain, 0) >= 0.99;
  if (couldClip) [left, right].forEach(clip);
  return { left, right };
}
