export { plugin } from './plugin.js';
export { createSystemOutput } from './systemOutput.js';
export type { SystemOutputOptions } from './systemOutput.js';
