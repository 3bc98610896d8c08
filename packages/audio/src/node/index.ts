export { plugin } from './plugin.js';
export { createSystemOutput, type SystemOutputOptions } from './systemOutput.js';
