export type { PetStatus, PluginViews } from '@tidepet/projections';
export type { ConnectionOptions } from './connection.js';
export { createDaemonStore } from './daemonStore.js';
export type { DaemonStore } from './daemonStore.js';
export type { PetList } from './watchPets.js';
