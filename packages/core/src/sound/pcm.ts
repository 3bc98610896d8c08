import { Fields } from '../errors/fields.js';
import { RANDOM_INCREMENT, scramble, seedFor } from '../model/random.js';
import { readVoice, type Voice } from '../model/voice.js';

const ATTACK_SECONDS = 0.015;
const RELEASE_SECONDS = 0.045;
const MAX_BLOCK_SAMPLES = 2 ** 28;
/** Tones restart from an exact sine this often, counted from their own first sample. */
const ANCHOR_SAMPLES = 256;

export interface StereoPcm {
  readonly left: Float32Array;
  readonly right: Float32Array;
}

/** A voice's share of one block, in absolute samples. */
interface Part {
  readonly voice: Voice;
  readonly rateHz: number;
  readonly firstSample: number;
  readonly fromSample: number;
  readonly toSample: number;
}

/** Turns a unit vector, sample by sample, which is far cheaper than a sine for each. */
function writeTone(wave: Float64Array, part: Part): void {
  const { voice, rateHz, firstSample, fromSample, toSample } = part;
  const radiansPerSecond = 2 * Math.PI * voice.frequency;
  const turnSin = Math.sin(radiansPerSecond / rateHz);
  const turnCos = Math.cos(radiansPerSecond / rateHz);
  const count = toSample - fromSample;
  const firstAnchor = -((fromSample - firstSample) % ANCHOR_SAMPLES) | 0;
  for (let anchor = firstAnchor; anchor < count; anchor += ANCHOR_SAMPLES) {
    const angle = radiansPerSecond * ((fromSample + anchor) / rateHz - voice.start);
    const end = Math.min(count, anchor + ANCHOR_SAMPLES);
    let sin = Math.sin(angle);
    let cos = Math.cos(angle);
    for (let index = anchor; index < end; index++) {
      // The second harmonic is 2 sin cos.
      if (index >= 0) wave[index] = sin * (0.88 + 0.24 * cos);
      const nextSin = sin * turnCos + cos * turnSin;
      cos = cos * turnCos - sin * turnSin;
      sin = nextSin;
    }
  }
}

function writeNoise(wave: Float64Array, { voice, rateHz, fromSample, toSample }: Part): void {
  const seed = seedFor(voice.id);
  for (let sample = fromSample; sample < toSample; sample++) {
    const counter = (seed + Math.imul(sample, RANDOM_INCREMENT)) >>> 0;
    const decay = Math.exp(-14 * (sample / rateHz - voice.start));
    wave[sample - fromSample] = (scramble(counter) / 2 ** 31 - 1) * decay;
  }
}

/** Only the two ends of a voice are below full level, so the middle is skipped. */
function applyEnvelope(wave: Float64Array, part: Part): void {
  const { voice, rateHz, fromSample, toSample } = part;
  const fullFrom = Math.ceil((voice.start + ATTACK_SECONDS) * rateHz) + 1;
  const fullTo = Math.floor((voice.start + voice.duration - RELEASE_SECONDS) * rateHz) - 1;
  for (let sample = fromSample; sample < toSample; sample++) {
    if (sample >= fullFrom && sample < fullTo) {
      sample = fullTo - 1;
      continue;
    }
    const ageSeconds = sample / rateHz - voice.start;
    const rise = ageSeconds / ATTACK_SECONDS;
    const fall = (voice.duration - ageSeconds) / RELEASE_SECONDS;
    (wave[sample - fromSample] as number) *= Math.max(0, Math.min(1, rise, fall));
  }
}

function mix({ left, right }: StereoPcm, offset: number, wave: Float64Array, part: Part): void {
  const { voice, fromSample, toSample } = part;
  const panAngle = ((voice.pan + 1) * Math.PI) / 4;
  const leftGain = voice.gain * Math.cos(panAngle);
  const rightGain = voice.gain * Math.sin(panAngle);
  const count = toSample - fromSample;
  for (let index = 0; index < count; index++) {
    const value = wave[index] as number;
    (left[offset + index] as number) += value * leftGain;
    (right[offset + index] as number) += value * rightGain;
  }
}

function clip(samples: Float32Array): void {
  for (let index = 0; index < samples.length; index++) {
    const value = samples[index] as number;
    if (value > 1) samples[index] = 1;
    else if (value < -1) samples[index] = -1;
  }
}

function partsOf(voices: readonly Voice[], from: number, to: number, rateHz: number): Part[] {
  const parts: Part[] = [];
  for (const [index, value] of voices.entries()) {
    const voice = readVoice(value, rateHz, { index });
    const firstSample = Math.ceil(voice.start * rateHz);
    const fromSample = Math.max(from, firstSample);
    const toSample = Math.min(to, Math.ceil((voice.start + voice.duration) * rateHz));
    if (fromSample < toSample) parts.push({ voice, rateHz, firstSample, fromSample, toSample });
  }
  return parts;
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
  const parts = partsOf(voices, startSample, startSample + length, sampleRate);
  const longest = parts.reduce((most, part) => Math.max(most, part.toSample - part.fromSample), 0);
  const wave = new Float64Array(longest);
  const pcm = { left: new Float32Array(length), right: new Float32Array(length) };
  for (const part of parts) {
    if (part.voice.kind === 'tone') writeTone(wave, part);
    else writeNoise(wave, part);
    applyEnvelope(wave, part);
    mix(pcm, part.fromSample - startSample, wave, part);
  }
  if (parts.reduce((total, part) => total + part.voice.gain, 0) >= 0.99) {
    clip(pcm.left);
    clip(pcm.right);
  }
  return pcm;
}
