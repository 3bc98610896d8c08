export type { PetStatus } from '@tidepet/projections';
export type { ConnectionOptions } from './connection.js';
export { createDaemonStore, type DaemonStore } from './daemonStore.js';
export type { PetList } from './watchPets.js';
