export { decompressWhole, isCompressed } from './bytes/compression.js';
export { inputError } from './errors.js';
export { eventLines } from './formats/eventsFormat.js';
export { RECORDING, TAPE } from './formats/formats.js';
export { createLiveInput, type LiveInput } from './liveInput.js';
export { firstRecordOf, readInput } from './readInput.js';
export type { InputFile, InputResult, ReadInputOptions } from './readInput.js';
export { recogniseFile } from './recogniseFile.js';
export { fieldsOf, parseJson, type Fields } from './records/json.js';
