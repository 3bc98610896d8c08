export { storeContract } from './storeContract.js';
export type { StoreFactory } from './storeContract.js';
export { DISK_FAULTS, FaultyDisk } from './disk/faultyDisk.js';
export type { DiskFault } from './disk/faultyDisk.js';
export type { MountedDisk, MountedFile } from './disk/mountedDisk.js';
