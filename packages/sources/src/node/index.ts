export { readInputFile } from './readInputFile.js';
export type { ReadInputFileOptions } from './readInputFile.js';
