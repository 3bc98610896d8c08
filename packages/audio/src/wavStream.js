import { clampVolume, DEFAULT_SAMPLE_RATE_HZ, Mixer } from './mixer.js';
import { BYTES_PER_STEREO_SAMPLE, toPcm16 } from './pcm16.js';
import { BLOCK_SAMPLES, checkDataSize, checkSampleRate, wavHeader } from './wavFormat.js';
/**
 * A stretch of known length as a WAV file, header first, so that it can go down a pipe.
 * `voicesUntil` is asked for rising times, and gives the voices that it has not given before.
 */
export async function* streamWav(voicesUntil, options) {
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
        if (block !== undefined)
            yield toPcm16(block);
    }
}
