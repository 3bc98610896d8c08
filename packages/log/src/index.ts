export type { Codec, RecordingCodec, SyncCodec } from './ports/codec.js';
export type {
  LogFrame,
  LogHeader,
  LogLocation,
  OpenOptions,
  ReadOptions,
  Store,
  StoredFrame,
  StoreProvider,
  StoreReader,
  StoreWriter,
} from './ports/store.js';
export type { EventBatch, LogReader, LogWriter } from './ports/log.js';
export { checkCodec, SAMPLE_BIRTH } from './checkCodec.js';
export { logError } from './errors.js';
export { decodeFrame, endAfterAppend, type LogEnd } from './frames.js';
export { checkFormatVersion, codecFor, LOG_FORMAT_VERSION } from './header.js';
export { createMemoryStore } from './memoryStore.js';
export { openLog, type OpenLogOptions } from './read/openLog.js';
export { verifyLog, type Verification, type VerifyProgress } from './read/verifyLog.js';
export { createLog } from './write/createLog.js';
export { reopenLog } from './write/reopenLog.js';
export { RetryingWriter } from './write/retryingWriter.js';
export { writeLog, type EventBatches } from './write/writeLog.js';
export { shipLog } from './ship/shipLog.js';
export { startShipping, type Shipping, type ShippingResult } from './ship/startShipping.js';
export { withoutCredentials } from './address.js';
