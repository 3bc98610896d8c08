import { RANDOM_INCREMENT, scramble, seedFor } from '../model/random.js';
import type { Voice } from '../model/voice.js';

const ATTACK_SECONDS = 0.015;
const RELEASE_SECONDS = 0.045;
/** A tone restarts from an exact sine this often. Blocks do not move these anchors. */
const ANCHOR_SAMPLES = 256;
/** How far a tone may stray from the format's own arithmetic. */
const MAX_ROUNDING = 2e-7;

/** The samples that voices are added to. */
export interface Block {
  readonly left: Float32Array;
  readonly right: Float32Array;
  readonly startSample: number;
  readonly rateHz: number;
}

/** Absolute samples over which a voice's envelope is one straight line. */
interface Stretch {
  readonly fromSample: number;
  readonly toSample: number;
  readonly slopePerSecond: number;
}

function levelAt(voice: Voice, ageSeconds: number): number {
  const fall = (voice.duration - ageSeconds) / RELEASE_SECONDS;
  return Math.min(1, ageSeconds / ATTACK_SECONDS, fall);
}

/** A voice too short for full level peaks where its rise meets its fall. */
function stretchesOf({ start, duration }: Voice, rateHz: number): Stretch[] {
  const meetSeconds = (duration * ATTACK_SECONDS) / (ATTACK_SECONDS + RELEASE_SECONDS);
  const riseEnd = Math.min(ATTACK_SECONDS, meetSeconds);
  const fallStart = Math.max(duration - RELEASE_SECONDS, riseEnd);
  const between = (fromAge: number, toAge: number, slopePerSecond: number): Stretch => ({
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

function leftGainOf(voice: Voice): number {
  return voice.gain * Math.cos(((voice.pan + 1) * Math.PI) / 4);
}

function rightGainOf(voice: Voice): number {
  return voice.gain * Math.sin(((voice.pan + 1) * Math.PI) / 4);
}

/** Months into a recording, the format's ages round coarsely, and each sample must follow them. */
function anchorSamplesFor({ start, frequency, gain }: Voice): number {
  const rounding = start * Number.EPSILON * 2 * Math.PI * frequency * gain;
  return rounding > MAX_ROUNDING ? 1 : ANCHOR_SAMPLES;
}

/** Turns a unit vector, sample by sample, which is far cheaper than a sine for each. */
function mixTone({ left, right, startSample, rateHz }: Block, voice: Voice, part: Stretch): void {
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
        (left[index] as number) += value * leftGain;
        (right[index] as number) += value * rightGain;
      }
      const nextSin = sin * turnCos + cos * turnSin;
      cos = cos * turnCos - sin * turnSin;
      sin = nextSin;
      level += levelStep;
    }
  }
}

function mixNoise({ left, right, startSample, rateHz }: Block, voice: Voice, part: Stretch): void {
  const [leftGain, rightGain] = [leftGainOf(voice), rightGainOf(voice)];
  const seed = seedFor(voice.id);
  const to = Math.min(left.length, part.toSample - startSample) | 0;
  for (let index = Math.max(0, part.fromSample - startSample) | 0; index < to; index++) {
    const sample = startSample + index;
    const ageSeconds = sample / rateHz - voice.start;
    const noise = scramble((seed + Math.imul(sample, RANDOM_INCREMENT)) | 0) / 2 ** 31 - 1;
    const value = noise * Math.exp(-14 * ageSeconds) * levelAt(voice, ageSeconds);
    (left[index] as number) += value * leftGain;
    (right[index] as number) += value * rightGain;
  }
}

export function mixVoice(block: Block, voice: Voice): void {
  const mix = voice.kind === 'tone' ? mixTone : mixNoise;
  const endSample = block.startSample + block.left.length;
  for (const part of stretchesOf(voice, block.rateHz)) {
    if (part.fromSample < endSample && part.toSample > block.startSample) mix(block, voice, part);
  }
}
