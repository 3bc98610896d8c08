export { createWavOutput, type WavOptions } from './wavOutput.js';
export { streamWav, type WavStreamOptions } from './wavStream.js';
