export type { PetStatus } from '@tidepet/projections';
export { serverError } from './errors.js';
export type { ServerErrorCode } from './errors.js';
export type {
  HookSender,
  Ingest,
  IngestResult,
  OtlpEncoding,
  OtlpWire,
  PetDirectory,
} from './ports.js';
export { browserLink, startServer } from './startServer.js';
export type { RunningServer, ServerOptions } from './startServer.js';
