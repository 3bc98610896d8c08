export { plugin } from './plugin.js';
export { createSystemOutput } from './systemOutput.js';
