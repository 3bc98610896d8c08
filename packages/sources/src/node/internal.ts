// For Tidepet's own packages. This entry is not published.
export { firstRecordOf } from '../input/readInput.js';
export { recogniseFile, type RecognisedFile } from '../input/recogniseFile.js';
export { fileChunks } from './fileChunks.js';
