import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  removeIfPresent,
  syncParent,
  writeSynced,
  type Disk,
  type DiskLock,
} from '../disk/disk.js';
import { nodeDisk } from '../disk/nodeDisk.js';
import { ignoring, onDisk } from '../errors.js';
import { WORKING_FOLDER } from '../fileStore.js';
import { isOwnFile, listFolder, pathIn, REPLACED_FILE, type Folder } from '../folder.js';
import { readLogHeader, withListing } from '../read/listing.js';
import { readBytes } from '../read/segment.js';
import { lockLog } from '../write/lock.js';
import { removeLogData } from '../write/openWriter.js';

const ASIDE_NAME = /^\.tidepet-[\w-]+\.old$/;
/** The id of the log that replaces this one, and the name that both had. */
const NOTE = /^(\S+) ([^/\0]+)$/;

export interface LockedFolder extends Folder {
  readonly lock: DiskLock;
}

/** Locks a folder. Its lock may be released early, and then again. */
export async function lockFolder(folder: Folder, shownPath?: string): Promise<LockedFolder> {
  const lock = await lockLog(folder, shownPath);
  let releasing: Promise<void> | undefined;
  return { ...folder, lock: { release: () => (releasing ??= lock.release()) } };
}

/** Windows moves no folder with an open file in it. That also keeps it from moving a writer's. */
async function move({ disk, path, lock }: LockedFolder, to: string): Promise<void> {
  await disk.rename(path, to).catch(async (error: unknown) => {
    ignoring('EPERM', 'EBUSY')(error);
    await lock.release();
    await disk.rename(path, to);
  });
}

export async function moveIntoPlace(stage: LockedFolder, target: Folder): Promise<void> {
  await move(stage, target.path);
  await syncParent(target.disk, target.path);
}

async function logIdOf(folder: Folder): Promise<string> {
  return (await withListing(folder, (listing) => readLogHeader(folder, listing))).logId;
}

/** Files of the user's own move to the new log. */
async function removeAside(aside: LockedFolder, target: Folder): Promise<void> {
  const { disk } = aside;
  for (const name of await disk.list(aside.path)) {
    if (!isOwnFile(name)) await disk.rename(pathIn(aside, name), pathIn(target, name));
  }
  // The note goes last, so that a kill here leaves nothing that cannot be cleared.
  await removeLogData(aside);
  for (const name of await disk.list(aside.path)) await removeIfPresent(disk, pathIn(aside, name));
  await aside.lock.release();
  await disk.removeDirectory?.(aside.path);
}

/** It takes two renames. A note in the old log lets `finishReplacements` go on after a kill. */
export async function replaceLog(stage: LockedFolder, target: LockedFolder): Promise<void> {
  const { disk } = target;
  const aside = { ...target, path: join(dirname(target.path), `.tidepet-${randomUUID()}.old`) };
  const note = `${await logIdOf(stage)} ${basename(target.path)}`;
  await writeSynced(disk, pathIn(target, REPLACED_FILE), Buffer.from(note));
  await disk.syncDirectory(target.path);
  await move(target, aside.path);
  try {
    await syncParent(disk, target.path);
    await move(stage, target.path);
  } catch (error) {
    await move(aside, target.path);
    throw error;
  }
  await syncParent(disk, target.path);
  await removeAside(aside, target);
}

async function finishReplacement(folder: Folder): Promise<void> {
  const note = await readBytes(folder, REPLACED_FILE).catch(ignoring('ENOENT'));
  const [, newLogId, name] = NOTE.exec(String(note ?? '')) ?? [];
  if (name === undefined || name !== basename(name)) return;
  const target = { ...folder, path: join(dirname(folder.path), name) };
  const aside = await lockFolder(folder).catch(ignoring('log-locked'));
  if (aside === undefined) return;
  try {
    if ((await listFolder(target)) === undefined) return await moveIntoPlace(aside, target);
    // Any other log that has taken the name since is no copy of this one, so both stay.
    const isReplaced = (await logIdOf(target).catch(() => undefined)) === newLogId;
    if (isReplaced) await removeAside(aside, target);
  } finally {
    await aside.lock.release();
  }
}

/**
 * True for a folder in which a conversion writes its copy, or keeps the log that it has replaced.
 * A log that was moved aside, and whose name is still free, is the only one of its run.
 */
export function isSpareCopy(path: string): boolean {
  if (!WORKING_FOLDER.test(basename(path))) return false;
  const notePath = join(path, REPLACED_FILE);
  const [, , name] = (existsSync(notePath) && NOTE.exec(readFileSync(notePath, 'utf8'))) || [];
  return name === undefined || existsSync(join(dirname(path), name));
}

/** Gives its name back to each log that a killed command moved aside, unless its copy has it. */
export function finishReplacements(directory: string, disk: Disk = nodeDisk): Promise<void> {
  return onDisk(directory, async () => {
    const names = (await listFolder({ disk, path: directory }))?.names ?? [];
    for (const name of names.filter((found) => ASIDE_NAME.test(found))) {
      await finishReplacement({ disk, path: resolve(directory, name) });
    }
  });
}
