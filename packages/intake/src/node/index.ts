export { diskTree, HEAD_CHUNK_BYTES } from './diskTree.js';
export { fileChunks } from './fileChunks.js';
export { readInputFile } from './readInputFile.js';
