export { readInputFile } from './readInputFile.js';
