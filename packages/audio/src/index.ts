export { createWavOutput } from './wavOutput.js';
export type { WavOptions } from './wavOutput.js';
