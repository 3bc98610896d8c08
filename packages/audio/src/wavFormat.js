import { PetError } from '@tidepet/core';
import { BYTES_PER_STEREO_SAMPLE } from './pcm16.js';
export const HEADER_BYTES = 44;
const MAX_DATA_BYTES = 2 ** 32 - 1 - HEADER_BYTES;
export const BLOCK_SAMPLES = 16384;
export function wavHeader(dataBytes, sampleRateHz) {
    const header = new TextEncoder().encode('RIFF....WAVEfmt ....................data....');
    const view = new DataView(header.buffer, header.byteOffset);
    const [formatBytes, integerPcm, channels, bitsPerSample] = [16, 1, 2, 16];
    view.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
    view.setUint32(16, formatBytes, true);
    view.setUint16(20, integerPcm, true);
    view.setUint16(22, channels, true);
    view.setUint32(24, sampleRateHz, true);
    view.setUint32(28, sampleRateHz * BYTES_PER_STEREO_SAMPLE, true);
    view.setUint16(32, BYTES_PER_STEREO_SAMPLE, true);
    view.setUint16(34, bitsPerSample, true);
    view.setUint32(40, dataBytes, true);
    return header;
}
export function checkSampleRate(sampleRateHz) {
    if (Number.isInteger(sampleRateHz) && sampleRateHz >= 8000 && sampleRateHz <= 96000)
        return;
    throw new PetError({
        code: 'invalid-sample-rate',
        message: `A WAV file's sample rate cannot be ${sampleRateHz} Hz.`,
        check: 'the rate must be a whole number from 8,000 to 96,000',
        remedy: 'Choose a rate in that range, such as 48000.',
    });
}
export function checkDataSize(dataBytes) {
    if (dataBytes <= MAX_DATA_BYTES)
        return;
    throw new PetError({
        code: 'wav-too-long',
        message: 'The sound does not fit in one WAV file.',
        check: 'a WAV file holds at most 4 GiB, which is about six hours at 48 kHz',
        remedy: 'Choose a shorter stretch of time.',
    });
}
