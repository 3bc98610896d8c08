import { lchown, mkdir, open, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readIfPresent, writeAtomically } from '../files.js';

const PERMISSION_BITS = 0o777;

/** What root makes in a user's folder, as under `sudo`, must be that user's to read and change. */
async function giveToOwnerOf(model: string, path: string): Promise<void> {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = await stat(model);
  await lchown(path, uid, gid);
}

async function createFolder(path: string): Promise<void> {
  if (await stat(path).catch(() => undefined)) return;
  await createFolder(dirname(path));
  await mkdir(path, { recursive: true });
  await giveToOwnerOf(dirname(path), path);
}

async function overwrite(path: string, content: Uint8Array): Promise<void> {
  const handle = await open(path, 'r+');
  try {
    await handle.writeFile(content);
    await handle.truncate(content.length);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/**
 * Writes a file, and keeps its mode, its owner and its hard links. It is replaced in one step where
 * a new file would have all three, and is otherwise written in place.
 */
export async function writeUsersFile(path: string, content: Uint8Array): Promise<void> {
  const old = await readIfPresent(path);
  if (old === undefined) {
    await createFolder(dirname(path));
    await writeAtomically(path, content);
    return giveToOwnerOf(dirname(path), path);
  }
  const { nlink, uid, gid, mode } = await stat(path);
  const isOurs = uid === (process.geteuid?.() ?? uid) && gid === (process.getegid?.() ?? gid);
  if (isOurs && nlink === 1) return writeAtomically(path, content, mode & PERMISSION_BITS);
  try {
    await overwrite(path, content);
  } catch (error) {
    // On a full disk, the old content still fits where it was.
    await overwrite(path, old);
    throw error;
  }
}

/** Only the owner of the original can read the copy. */
export async function writeBackup(
  original: string,
  path: string,
  content: Uint8Array,
): Promise<void> {
  await writeAtomically(path, content);
  await giveToOwnerOf(original, path);
}
