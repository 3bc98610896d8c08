export { tryLockFile } from './disk/lockFile.js';
export { removeLog } from './maintain/removeLog.js';
