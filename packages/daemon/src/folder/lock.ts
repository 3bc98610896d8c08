import { mkdir } from 'node:fs/promises';
import { PetError } from '@tidepet/core';
import { tryLockFile } from '@tidepet/store-file/internal';
import { codeOf, daemonError } from '../errors.js';
import { OWNER_ONLY_FILE, OWNER_ONLY_FOLDER } from './files.js';
import type { DaemonPaths } from './paths.js';

/** Explains a system error as a fault of the folder. */
export async function inFolder<Result>(
  { directory }: DaemonPaths,
  action: () => Promise<Result>,
): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof PetError) throw error;
    throw daemonError('daemon-folder', { directory }, `The system answered ${codeOf(error)}.`);
  }
}

export async function createFolder(paths: DaemonPaths): Promise<void> {
  await inFolder(paths, () => mkdir(paths.pets, { recursive: true, mode: OWNER_ONLY_FOLDER }));
}

/** Returns the function that frees the lock. The system frees it too, however the process ends. */
export function lockFolder(paths: DaemonPaths): Promise<() => Promise<void>> {
  return inFolder(paths, async () => {
    const lock = await tryLockFile(paths.lock, `process ${process.pid}`, OWNER_ONLY_FILE);
    if (lock !== undefined) return () => lock.release();
    throw daemonError('daemon-running', { directory: paths.directory });
  });
}
