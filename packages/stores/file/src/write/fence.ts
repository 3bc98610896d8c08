import type { PetError } from '@tidepet/core';
import type { Disk, DiskFile, DiskLock } from '../disk/disk.js';
import { fileError } from '../errors.js';
import type { Folder } from '../folder.js';

export function vanished({ path }: Pick<Folder, 'path'>, cause?: unknown): PetError {
  const check = 'Its folder, its lock or its open segment is no longer the one that was opened.';
  return fileError('log-vanished', check, { log: path }, cause);
}

/**
 * The folder as the holder of its lock may use it. A sync counts only if the file and the lock are
 * still in place after it, and nothing is changed in a folder that may now be another writer's.
 */
export function fenced(folder: Folder, lock: DiskLock): Folder {
  const { disk, path } = folder;

  async function check(file?: DiskFile): Promise<void> {
    const answers = await Promise.all([lock.isInPlace?.(), file?.isInPlace?.()]);
    if (answers.includes(false)) throw vanished(folder);
  }

  async function createFile(filePath: string): Promise<DiskFile> {
    await check();
    const file = await disk.createFile(filePath);
    return {
      append: (bytes) => file.append(bytes),
      truncate: (sizeBytes) => file.truncate(sizeBytes),
      sync: () => file.sync().then(() => check(file)),
      isInPlace: file.isInPlace?.bind(file),
      close: () => file.close(),
    };
  }

  const fencedDisk: Disk = {
    list: (directory) => disk.list(directory),
    read: (...request) => disk.read(...request),
    createFile,
    createDirectory: (directory) => disk.createDirectory(directory),
    syncDirectory: (directory) => disk.syncDirectory(directory),
    rename: (from, to) => check().then(() => disk.rename(from, to)),
    removeFile: (filePath) => check().then(() => disk.removeFile(filePath)),
    tryLock: (...request) => disk.tryLock(...request),
  };
  return { disk: fencedDisk, path };
}
