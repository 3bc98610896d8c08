import { watch } from 'node:fs';
import { mkdir, open, readdir, rename, unlink } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileError, ignoring } from '../errors.js';
import type { Disk, DiskFile, DiskLock } from './disk.js';

interface NativeLocks {
  tryLock(descriptor: number, options?: { shared: boolean }): boolean;
}

/** The addon is loaded at the first lock, so that reading a log never needs it. */
function nativeLocks(path: string): NativeLocks {
  try {
    return createRequire(import.meta.url)('fs-native-extensions') as NativeLocks;
  } catch (error) {
    throw fileError('lock-unavailable', 'The locking addon did not load.', { file: path }, error);
  }
}

async function read(path: string, offset = 0, maxBytes = Infinity): Promise<Uint8Array> {
  const handle = await open(path, 'r');
  try {
    const restBytes = Math.max(0, (await handle.stat()).size - offset);
    const bytes = Buffer.allocUnsafeSlow(Math.min(restBytes, maxBytes));
    let filled = 0;
    while (filled < bytes.length) {
      const { bytesRead } = await handle.read(bytes, filled, undefined, offset + filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return bytes.subarray(0, filled);
  } finally {
    await handle.close();
  }
}

async function createFile(path: string): Promise<DiskFile> {
  const handle = await open(path, 'w');
  return {
    append: (bytes) => handle.appendFile(bytes),
    truncate: (sizeBytes) => handle.truncate(sizeBytes),
    sync: () => handle.datasync(),
    close: () => handle.close(),
  };
}

async function syncDirectory(path: string): Promise<void> {
  // Windows and some shared folders have no way to sync a directory.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  try {
    await handle.sync().catch(ignoring('EINVAL', 'ENOTSUP'));
  } finally {
    await handle.close();
  }
}

async function tryLock(path: string, holder: string): Promise<DiskLock | undefined> {
  const locks = nativeLocks(path);
  const handle = await open(path, 'a');
  let isLocked = false;
  try {
    isLocked = locks.tryLock(handle.fd);
  } catch (error) {
    throw fileError('lock-unavailable', 'Its file system refused a lock.', { file: path }, error);
  } finally {
    if (!isLocked) await handle.close();
  }
  if (!isLocked) return undefined;
  // The holder's name is a courtesy: the lock is good without it.
  const sign = (text: string): Promise<void> =>
    handle
      .truncate(0)
      .then(() => handle.appendFile(text))
      .catch(() => undefined);
  await sign(holder);
  return { release: () => sign('').then(() => handle.close()) };
}

async function isLocked(path: string): Promise<boolean> {
  const handle = await open(path, 'r');
  try {
    return !nativeLocks(path).tryLock(handle.fd, { shared: true });
  } finally {
    await handle.close();
  }
}

function watchDirectory(directory: string, onChange: () => void): (() => void) | undefined {
  try {
    const watcher = watch(directory, { persistent: false }, onChange).on('error', onChange);
    return () => watcher.close();
  } catch {
    // The system may be out of watches. Followers also poll.
    return undefined;
  }
}

export const nodeDisk: Disk = {
  list: (directory) => readdir(directory),
  read,
  createFile,
  createDirectory: (path) => mkdir(path),
  syncDirectory,
  rename,
  removeFile: unlink,
  tryLock,
  isLocked,
  watch: watchDirectory,
};
