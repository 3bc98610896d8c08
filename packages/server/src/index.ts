export type { PetStatus } from '@tidepet/projections';
export { isLoopback } from './access/hosts.js';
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
export { sortPets } from './sortPets.js';
export { browserLink, startServer } from './startServer.js';
export type { RunningServer, ServerOptions } from './startServer.js';
