export { createWavOutput } from './wavOutput.js';
export type { WavOptions } from './wavOutput.js';
export { streamWav } from './wavStream.js';
export type { WavStreamOptions } from './wavStream.js';
