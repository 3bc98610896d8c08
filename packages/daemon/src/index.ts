export type { DaemonAddress } from './folder/address.js';
export { startDaemon } from './startDaemon.js';
export type { Daemon, DaemonOptions, StopReport } from './startDaemon.js';
export type { Alert } from '@tidepet/projections';
