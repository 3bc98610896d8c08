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
