export { hashRunId } from './hashes.js';
export { openRecorder } from './openRecorder.js';
export {
  MAX_OPEN_SPANS,
  WAIT_TIMEOUT_MS,
  WORK_TIMEOUT_MS,
  type Recorder,
  type RecorderOptions,
} from './recorderTypes.js';
export { SpanCollector } from './spanCollector.js';
