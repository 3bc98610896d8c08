import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { systemCodeOf } from '@tidepet/core';

export const OWNER_ONLY_FILE = 0o600;
export const OWNER_ONLY_FOLDER = 0o700;

/** A reader sees the old content or the new, and never a part, even after a crash. */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  mode = OWNER_ONLY_FILE,
): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  const handle = await open(draft, 'wx', mode);
  try {
    // The mask that applied on creation must not change the mode of a file that is replaced.
    await handle.chmod(mode);
    await handle.writeFile(content);
    await handle.sync();
    await handle.close();
    await rename(draft, path);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

/** It never makes the folder above, which may have been deleted on purpose. */
export async function createSubfolder(path: string): Promise<void> {
  try {
    await mkdir(path, OWNER_ONLY_FOLDER);
  } catch (error) {
    if (systemCodeOf(error) !== 'EEXIST') throw error;
  }
}

export async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export function parseJson(text: Buffer | string | undefined): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}
