export { createFileStore, isLogDirectory } from './fileStore.js';
export { repairLog } from './maintain/repairLog.js';
export { trimLog } from './maintain/trimLog.js';
export { writeLogAtomically } from './maintain/writeLogAtomically.js';
export { plugin } from './plugin.js';
