export { tryLockFile } from './disk/lockFile.js';
export { removeLog } from './maintain/removeLog.js';
export { convertLog, isConverted } from './maintain/convertLog.js';
export { finishReplacements, isSpareCopy } from './maintain/moveLog.js';
export { isTaken } from './maintain/writeLogAtomically.js';
export { isOwnFile, UNFINISHED_FILE } from './folder.js';
export { vanished } from './write/fence.js';
