export type { Codec, RecordingCodec } from './ports/codec.js';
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
export type { EventBatch, LogReader, LogWriter, SeekPoint } from './ports/log.js';
export { checkCodec } from './checkCodec.js';
export { logError } from './errors.js';
export type { LogErrorCode } from './errors.js';
export { decodeFrame, endAfterAppend } from './frames.js';
export type { LogEnd } from './frames.js';
export { checkFormatVersion, codecFor, LOG_FORMAT_VERSION } from './header.js';
export { createMemoryStore } from './memoryStore.js';
export { openLog } from './read/openLog.js';
export type { OpenLogOptions } from './read/openLog.js';
export { verifyLog } from './read/verifyLog.js';
export type { Verification, VerifyOptions, VerifyProgress } from './read/verifyLog.js';
export { createLog } from './write/createLog.js';
export type { CreateLogOptions } from './write/createLog.js';
export { reopenLog } from './write/reopenLog.js';
export { writeLog } from './write/writeLog.js';
export type { EventBatches, WriteLogOptions } from './write/writeLog.js';
export { shipLog } from './ship/shipLog.js';
export type { ShipOptions, ShipResult } from './ship/shipLog.js';
export { startShipping } from './ship/startShipping.js';
export type {
  FinishOptions,
  Shipping,
  ShippingOptions,
  ShippingResult,
  ShippingStatus,
} from './ship/startShipping.js';
export { withoutCredentials } from './address.js';
