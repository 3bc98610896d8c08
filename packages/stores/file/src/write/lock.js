import { hostname } from 'node:os';
import { logError } from '@tidepet/log';
import { LOCK_FILE, pathIn } from '../folder.js';
import { readBytes } from '../read/segment.js';
const HOLDER = /^process \d+ on [\w.-]+$/;
async function holderOf(folder) {
    const text = await readBytes(folder, LOCK_FILE).then(String, () => '');
    return HOLDER.test(text) ? text : 'a process that has not given its name';
}
/** The system frees the lock when its process ends, however it ends. */
export async function lockLog(folder, shownPath = folder.path) {
    const holder = `process ${process.pid} on ${hostname().replace(/[^\w.-]/g, '_')}`;
    const lock = await folder.disk.tryLock(pathIn(folder, LOCK_FILE), holder);
    if (lock !== undefined)
        return lock;
    throw logError('log-locked', `It is held by ${await holderOf(folder)}.`, { log: shownPath });
}
