export { createWavOutput, streamWav, type WavOptions, type WavStreamOptions } from '@tidepet/audio';
