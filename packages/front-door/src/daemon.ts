export { startDaemon, type Daemon, type DaemonOptions, type StopReport } from '@tidepet/daemon';
export type { Alert } from '@tidepet/projections';
