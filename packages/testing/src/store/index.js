export { storeContract } from './storeContract.js';
export { DISK_FAULTS, FaultyDisk } from './disk/faultyDisk.js';
