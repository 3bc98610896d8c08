export { flipByte, logAt, segmentsOf, snapshot } from './folders.js';
export { CODECS, readLog, replayed, sought, verify } from './inspect.js';
export { BIRTH, HOUR_TICKS, MINUTE_TICKS, sampleLog, SampleRun } from './sampleRun.js';
