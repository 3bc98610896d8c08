import { randomUUID } from 'node:crypto';
import { open, readFile, rename, rm } from 'node:fs/promises';
import { systemCodeOf } from '@tidepet/core';

export const OWNER_ONLY_FILE = 0o600;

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

export async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
