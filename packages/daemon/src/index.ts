export type { DaemonAddress } from './folder/address.js';
export { startDaemon, type Daemon, type DaemonOptions, type StopReport } from './startDaemon.js';
