import { constants, open, type FileHandle } from 'node:fs/promises';
import { fileError, ignoring } from '../errors.js';
import { loadAddonLock, type TryLock } from './addonLock.js';
import type { DiskLock } from './disk.js';
import { hasAddonLock, tryFlock } from './flock.js';
import { isAtPath, type FileIdentity } from './isAtPath.js';

/** Windows refuses to lock a file that is open only for appending. */
const OPEN_FLAGS = constants.O_RDWR | constants.O_CREAT;
/**
 * A holder by `flock` pads its name to this size, which no other name reaches. That tells others
 * which lock to test, and shows the holder if a writer that knows only the addon has taken over.
 */
const FLOCK_NAME_BYTES = 512;

async function sign(file: FileHandle, name: string): Promise<void> {
  await file.write(name, 0);
  await file.truncate(Buffer.byteLength(name));
}

async function isHeldByFlock(path: string): Promise<boolean> {
  const file = await open(path, 'r');
  try {
    if ((await file.stat()).size !== FLOCK_NAME_BYTES) return false;
    return !((await tryFlock(file, { shared: true }).catch(ignoring('ENOENT'))) ?? true);
  } finally {
    await file.close();
  }
}

async function takeByAddon(
  file: FileHandle,
  path: string,
  holder: string,
  tryLock: TryLock,
): Promise<FileIdentity | undefined> {
  const before = await file.stat();
  if (before.size === FLOCK_NAME_BYTES && (await isHeldByFlock(path))) return undefined;
  if (!tryLock(file.fd, { shared: false })) return undefined;
  const after = await file.stat();
  // A holder by `flock` that signs any later than this sees the addon's lock, and gives way.
  if (after.size === FLOCK_NAME_BYTES && after.mtimeMs !== before.mtimeMs) return undefined;
  // The name is a courtesy here, so a full disk does not stop the lock.
  await sign(file, holder).catch(() => undefined);
  return file.stat({ bigint: true });
}

async function takeByFlock(file: FileHandle, holder: string): Promise<FileIdentity | undefined> {
  if (!(await tryFlock(file)) || (await hasAddonLock(file))) return undefined;
  await sign(file, holder.padEnd(FLOCK_NAME_BYTES));
  const signed = await file.stat({ bigint: true });
  return (await hasAddonLock(file)) ? undefined : signed;
}

async function take(
  file: FileHandle,
  path: string,
  holder: string,
): Promise<FileIdentity | undefined> {
  const tryLock = loadAddonLock();
  try {
    return await (tryLock ? takeByAddon(file, path, holder, tryLock) : takeByFlock(file, holder));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === 'write') throw error;
    const check = tryLock
      ? 'Its file system refused a lock.'
      : 'The locking addon did not load, and the `flock` program is missing or was refused.';
    throw fileError('lock-unavailable', check, { file: path }, error);
  }
}

async function release(file: FileHandle, signed: FileIdentity): Promise<void> {
  try {
    if ((await file.stat({ bigint: true })).size === signed.size) await file.truncate(0);
  } catch {
    // A name that is left behind holds nothing.
  }
  await file.close();
}

/** Undefined if another has the lock. The system frees it when this process ends, however it ends. */
export async function tryLockFile(
  path: string,
  holder: string,
  mode?: number,
): Promise<DiskLock | undefined> {
  const file = await open(path, OPEN_FLAGS, mode);
  let signed: FileIdentity | undefined;
  try {
    signed = await take(file, path, holder);
  } finally {
    if (signed === undefined) await file.close();
  }
  const held = signed;
  return held && { isInPlace: () => isAtPath(path, held), release: () => release(file, held) };
}

export async function isFileLocked(path: string): Promise<boolean> {
  if (await isHeldByFlock(path)) return true;
  const tryLock = loadAddonLock();
  const file = await open(path, 'r');
  try {
    return tryLock ? !tryLock(file.fd, { shared: true }) : await hasAddonLock(file);
  } finally {
    await file.close();
  }
}
