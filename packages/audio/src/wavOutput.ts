import { PetError } from '@tidepet/core';
import type { AudioOutput } from '@tidepet/runtime';
import { clampVolume, DEFAULT_SAMPLE_RATE_HZ, Mixer } from './mixer.js';
import { BYTES_PER_STEREO_SAMPLE, toPcm16 } from './pcm16.js';

const HEADER_BYTES = 44;
const MAX_DATA_BYTES = 2 ** 32 - 1 - HEADER_BYTES;
const BLOCK_SAMPLES = 16_384;

export interface WavOptions {
  /** Puts bytes at an offset in the file. The header, at offset 0, comes last, on `close`. */
  readonly write: (bytes: Uint8Array, offset: number) => void;
  /** A whole number from 8,000 to 96,000. The default is 48,000. */
  readonly sampleRateHz?: number | undefined;
  /** The pet's time at the file's first sample. The default is that of the first `play`. */
  readonly startSeconds?: number | undefined;
}

function wavHeader(dataBytes: number, sampleRateHz: number): Uint8Array {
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

function checkSampleRate(sampleRateHz: number): void {
  if (Number.isInteger(sampleRateHz) && sampleRateHz >= 8000 && sampleRateHz <= 96_000) return;
  throw new PetError({
    code: 'invalid-sample-rate',
    message: `A WAV file's sample rate cannot be ${sampleRateHz} Hz.`,
    check: 'the rate must be a whole number from 8,000 to 96,000',
    remedy: 'Choose a rate in that range, such as 48000.',
  });
}

function tooLong(): PetError {
  return new PetError({
    code: 'wav-too-long',
    message: 'The sound does not fit in one WAV file.',
    check: 'a WAV file holds at most 4 GiB, which is about six hours at 48 kHz',
    remedy: 'Record a shorter stretch, or use a lower sample rate.',
  });
}

/** Records what plays as a 16-bit stereo WAV file. A seek or a pause is a cut. */
export function createWavOutput(options: WavOptions): AudioOutput {
  const { write, sampleRateHz = DEFAULT_SAMPLE_RATE_HZ, startSeconds } = options;
  checkSampleRate(sampleRateHz);
  const mixer = new Mixer(sampleRateHz);
  if (startSeconds !== undefined) mixer.startAt(startSeconds);
  let dataBytes = 0;
  let isClosed = false;

  function append(bytes: Uint8Array): void {
    if (dataBytes + bytes.length > MAX_DATA_BYTES) throw tooLong();
    write(bytes, HEADER_BYTES + dataBytes);
    dataBytes += bytes.length;
  }

  return {
    play(voices, playheadSeconds) {
      if (isClosed) return;
      mixer.add(voices, playheadSeconds);
      let block = mixer.take(playheadSeconds, BLOCK_SAMPLES);
      while (block !== undefined) {
        append(toPcm16(block));
        block = mixer.take(playheadSeconds, BLOCK_SAMPLES);
      }
    },
    silence: () => mixer.reset(),
    setVolume(volume) {
      mixer.volume = clampVolume(volume);
    },
    close() {
      if (isClosed) return;
      isClosed = true;
      write(wavHeader(dataBytes, sampleRateHz), 0);
    },
  };
}
