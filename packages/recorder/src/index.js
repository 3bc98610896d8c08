export { hashRunId } from './hashes.js';
export { openLiveRecorder, openRecorder } from './openRecorder.js';
export { MAX_OPEN_SPANS, WAIT_TIMEOUT_MS, WORK_TIMEOUT_MS, } from './recorderTypes.js';
export { SpanCollector } from './spanCollector.js';
