import { mkdir } from 'node:fs/promises';
import { systemCodeOf } from '@tidepet/core';

export const OWNER_ONLY_FOLDER = 0o700;

/** It never makes the folder above, which may have been deleted on purpose. */
export async function createSubfolder(path: string): Promise<void> {
  try {
    await mkdir(path, OWNER_ONLY_FOLDER);
  } catch (error) {
    if (systemCodeOf(error) !== 'EEXIST') throw error;
  }
}

export function parseJson(text: Buffer | string | undefined): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}
