export { MAX_OPEN_SPANS, WAIT_TIMEOUT_MS, WORK_TIMEOUT_MS } from './recorderTypes.js';
export type { Recorder, RecorderOptions } from './recorderTypes.js';
export type {
  BinaryFormat,
  RunRecord,
  Source,
  SourceReader,
  Work,
  WorkResult,
  WorkSink,
} from './source.js';
export { hashRunId } from './hashes.js';
export { openRecorder } from './openRecorder.js';
export { SpanCollector } from './spanCollector.js';
