export { createWavOutput } from './wavOutput.js';
export { streamWav } from './wavStream.js';
