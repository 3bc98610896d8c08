export { storeContract, type StoreFactory } from './storeContract.js';
export { DISK_FAULTS, FaultyDisk, type DiskFault } from './disk/faultyDisk.js';
export type { MountedDisk, MountedFile } from './disk/mountedDisk.js';
