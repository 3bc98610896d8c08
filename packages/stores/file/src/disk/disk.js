import { dirname } from 'node:path';
import { codeOf, ignoring } from '../errors.js';
async function createDirectories(disk, path) {
    const parent = dirname(path);
    try {
        await disk.createDirectory(path).catch(ignoring('EEXIST'));
    }
    catch (error) {
        if (codeOf(error) !== 'ENOENT' || parent === path)
            throw error;
        await createDirectories(disk, parent);
        await disk.createDirectory(path).catch(ignoring('EEXIST'));
    }
}
/** Makes the name of `path` durable. A parent that is not ours to read was not made by us. */
export async function syncParent(disk, path) {
    await disk.syncDirectory(dirname(path)).catch(ignoring('EACCES', 'EPERM', 'EROFS'));
}
/** Makes a folder and its parents. Those that exist are synced too: their maker may have died. */
export async function ensureDirectory(disk, path) {
    await createDirectories(disk, path);
    for (let child = path; child !== dirname(child); child = dirname(child)) {
        await syncParent(disk, child);
    }
}
/** Writes and syncs a file. Its name is durable only once its folder is synced. */
export async function writeSynced(disk, path, bytes) {
    const file = await disk.createFile(path);
    try {
        await file.append(bytes);
        await file.sync();
    }
    finally {
        await file.close();
    }
}
export async function removeIfPresent(disk, path) {
    await disk.removeFile(path).catch(ignoring('ENOENT'));
}
