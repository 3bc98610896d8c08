import { mkdir } from 'node:fs/promises';
import { PetError, systemCodeOf } from '@tidepet/core';
import { daemonError } from '../errors.js';
import { OWNER_ONLY_FOLDER } from './files.js';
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
    throw daemonError(
      'daemon-folder',
      { directory },
      `The system answered ${systemCodeOf(error) ?? 'an error'}.`,
    );
  }
}

export async function createFolder(paths: DaemonPaths): Promise<void> {
  await inFolder(paths, () => mkdir(paths.pets, { recursive: true, mode: OWNER_ONLY_FOLDER }));
}
