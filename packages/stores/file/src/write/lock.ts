import { hostname } from 'node:os';
import { systemCodeOf } from '@tidepet/core';
import { logError } from '@tidepet/log';
import type { DiskLock } from '../disk/disk.js';
import { LOCK_FILE, pathIn, type Folder } from '../folder.js';
import { readBytes } from '../read/segment.js';

const HOLDER = /^process \d+ on [\w.-]+$/;

async function holderOf(folder: Folder): Promise<string> {
  const text = (await readBytes(folder, LOCK_FILE).then(String, () => '')).trimEnd();
  return HOLDER.test(text) ? text : 'a process that has not given its name';
}

/** A writer that closes clears its name, so only a live or a killed one needs the lock tested. */
export async function hasWriter(folder: Folder): Promise<boolean | undefined> {
  const path = pathIn(folder, LOCK_FILE);
  try {
    const holder = await folder.disk.read(path);
    return holder.length > 0 && (await folder.disk.isLocked?.(path));
  } catch (error) {
    return systemCodeOf(error) === 'ENOENT' ? false : undefined;
  }
}

/** The system frees the lock when its process ends, however it ends. */
export async function lockLog(folder: Folder, shownPath = folder.path): Promise<DiskLock> {
  const holder = `process ${process.pid} on ${hostname().replace(/[^\w.-]/g, '_')}`;
  const lock = await folder.disk.tryLock(pathIn(folder, LOCK_FILE), holder);
  if (lock !== undefined) return lock;
  throw logError('log-locked', `It is held by ${await holderOf(folder)}.`, { log: shownPath });
}
