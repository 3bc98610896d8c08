export { fileChunks } from './fileChunks.js';
export { readInputFile } from './readInputFile.js';
