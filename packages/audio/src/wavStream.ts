import type { Voice } from '@tidepet/core';
import { clampVolume, DEFAULT_SAMPLE_RATE_HZ, Mixer } from './mixer.js';
import { BYTES_PER_STEREO_SAMPLE, toPcm16 } from './pcm16.js';
import { BLOCK_SAMPLES, checkDataSize, checkSampleRate, wavHeader } from './wavFormat.js';

export interface WavStreamOptions {
  /** In the pet's time. */
  readonly startSeconds: number;
  readonly endSeconds: number;
  /** A whole number from 8,000 to 96,000. The default is 48,000. */
  readonly sampleRateHz?: number | undefined;
  /** From 0 to 1, which is the default. */
  readonly volume?: number | undefined;
}

/**
 * A stretch of known length as a WAV file, header first, so that it can go down a pipe.
 * `voicesUntil` is asked for rising times, and gives the voices that it has not given before.
 */
export async function* streamWav(
  voicesUntil: (seconds: number) => readonly Voice[] | Promise<readonly Voice[]>,
  options: WavStreamOptions,
): AsyncGenerator<Uint8Array, void> {
  const { startSeconds, endSeconds, sampleRateHz = DEFAULT_SAMPLE_RATE_HZ, volume = 1 } = options;
  checkSampleRate(sampleRateHz);
  const mixer = new Mixer(sampleRateHz);
  const [startSample, endSample] = [mixer.sampleAt(startSeconds), mixer.sampleAt(endSeconds)];
  const dataBytes = Math.max(0, endSample - startSample) * BYTES_PER_STEREO_SAMPLE;
  checkDataSize(dataBytes);
  yield wavHeader(dataBytes, sampleRateHz);

  mixer.volume = clampVolume(volume);
  mixer.startAt(startSeconds);
  for (let sample = startSample; sample < endSample; sample += BLOCK_SAMPLES) {
    const seconds = Math.min(endSample, sample + BLOCK_SAMPLES) / sampleRateHz;
    mixer.add(await voicesUntil(seconds), seconds);
    const block = mixer.take(seconds, BLOCK_SAMPLES);
    if (block !== undefined) yield toPcm16(block);
  }
}
