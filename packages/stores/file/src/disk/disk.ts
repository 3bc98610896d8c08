import { dirname } from 'node:path';
import { systemCodeOf } from '@tidepet/core';
import { ignoring } from '../errors.js';

export interface DiskFile {
  append(bytes: Uint8Array): Promise<void>;
  truncate(sizeBytes: number): Promise<void>;
  sync(): Promise<void>;
  /** False once its path leads to no file, to another, or to one that someone else has written. */
  isInPlace?: (() => Promise<boolean>) | undefined;
  close(): Promise<void>;
}

export interface DiskLock {
  /** False once the lock's file is deleted or replaced, so that another writer can take the log. */
  isInPlace?(): Promise<boolean>;
  release(): Promise<void>;
}

/** All that the file store asks of a file system. Errors carry Node's `code` and `syscall`. */
export interface Disk {
  list(directory: string): Promise<string[]>;
  /** From `offset` to the end of the file, or for `maxBytes` if that is less. */
  read(path: string, offset?: number, maxBytes?: number): Promise<Uint8Array>;
  /** Empties a file that exists. */
  createFile(path: string): Promise<DiskFile>;
  /** Its parent must exist. */
  createDirectory(path: string): Promise<void>;
  syncDirectory(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  removeFile(path: string): Promise<void>;
  /** It must be empty. Only `writeLogAtomically` needs this. */
  removeDirectory?(path: string): Promise<void>;
  /** Locks a file and writes `holder` in it. Undefined if another has the lock. */
  tryLock(path: string, holder: string): Promise<DiskLock | undefined>;
  /** Whether anyone has the lock on a file. It changes nothing. */
  isLocked?(path: string): Promise<boolean>;
  /** Reports changes in a folder until the returned function is called. Undefined if it cannot. */
  watch?(directory: string, onChange: () => void): (() => void) | undefined;
}

async function createDirectories(disk: Disk, path: string): Promise<void> {
  const parent = dirname(path);
  try {
    await disk.createDirectory(path).catch(ignoring('EEXIST'));
  } catch (error) {
    if (systemCodeOf(error) !== 'ENOENT' || parent === path) throw error;
    await createDirectories(disk, parent);
    await disk.createDirectory(path).catch(ignoring('EEXIST'));
  }
}

/** Makes the name of `path` durable. A parent that is not ours to read was not made by us. */
export async function syncParent(disk: Disk, path: string): Promise<void> {
  await disk.syncDirectory(dirname(path)).catch(ignoring('EACCES', 'EPERM', 'EROFS'));
}

/** Makes a folder and its parents. Those that exist are synced too: their maker may have died. */
export async function ensureDirectory(disk: Disk, path: string): Promise<void> {
  await createDirectories(disk, path);
  for (let child = path; child !== dirname(child); child = dirname(child)) {
    await syncParent(disk, child);
  }
}

/** Writes and syncs a file. Its name is durable only once its folder is synced. */
export async function writeSynced(disk: Disk, path: string, bytes: Uint8Array): Promise<void> {
  const file = await disk.createFile(path);
  try {
    await file.append(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

export async function removeIfPresent(disk: Disk, path: string): Promise<void> {
  await disk.removeFile(path).catch(ignoring('ENOENT'));
}
