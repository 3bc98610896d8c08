import { systemCodeOf } from '@tidepet/core';
import { logError, type LogHeader, type OpenOptions, type StoreWriter } from '@tidepet/log';
import { ensureDirectory, removeIfPresent, writeSynced } from '../disk/disk.js';
import { fileError, ignoring } from '../errors.js';
import {
  holdsLog,
  isBare,
  isLogData,
  isUnfinished,
  listFolder,
  pathIn,
  UNFINISHED_FILE,
  type Folder,
  type Listing,
} from '../folder.js';
import { listLog } from '../read/listing.js';
import { loadSegment } from '../read/segment.js';
import { fenced } from './fence.js';
import { FileWriter, type WriterSettings, type WriterStart } from './fileWriter.js';
import { lockLog } from './lock.js';
import { OpenSegment } from './openSegment.js';
import { recover } from './recover.js';

async function lockAndStart(
  folder: Folder,
  settings: WriterSettings,
  start: (locked: Folder) => Promise<WriterStart>,
): Promise<StoreWriter> {
  const lock = await lockLog(folder);
  try {
    const locked = fenced(folder, lock);
    return new FileWriter(locked, lock, settings, await start(locked));
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** False only if it is certain that the log never had a frame, or was never finished. */
export async function holdsFrames(folder: Folder, listing: Listing): Promise<boolean> {
  const [file, ...others] = listing.segments;
  if (isUnfinished(listing) || file === undefined) return false;
  if (file.isSealed || file.position > 0 || others.length > 0) return true;
  const segment = await loadSegment(folder, { file, isLast: true }).catch(
    ignoring('ENOENT', 'log-too-new', 'segment-misplaced'),
  );
  return !segment || segment.blocks.length > 0 || segment.fault?.kind === 'damage';
}

/** Undefined if nothing is there. Anything but a log or an empty folder is refused. */
export async function listTarget(folder: Folder): Promise<Listing | undefined> {
  const place = { log: folder.path };
  const listing = await listFolder(folder);
  if (listing === undefined) {
    const isAbsent = await folder.disk.list(folder.path).then(
      () => true,
      (error: unknown) => systemCodeOf(error) !== 'ENOTDIR',
    );
    if (isAbsent) return undefined;
    throw fileError('not-a-log', 'A file is in the way.', place);
  }
  if (isBare(listing) || holdsLog(listing)) return listing;
  throw fileError('not-a-log', 'The folder has other files in it.', place);
}

export async function removeLogData(folder: Folder): Promise<void> {
  const names = ((await listFolder(folder))?.names ?? []).filter(isLogData);
  for (const name of names) await removeIfPresent(folder.disk, pathIn(folder, name));
  if (names.length > 0) await folder.disk.syncDirectory(folder.path);
}

/** While it is marked, the folder holds no log for readers, and can be created again. */
export async function markUnfinished(folder: Folder, isMarked: boolean): Promise<void> {
  const path = pathIn(folder, UNFINISHED_FILE);
  if (isMarked) await writeSynced(folder.disk, path, new Uint8Array());
  else await removeIfPresent(folder.disk, path);
  await folder.disk.syncDirectory(folder.path);
}

/** Clears a locked folder of a log that never began, and starts its first segment. */
export async function startLog(
  folder: Folder,
  header: LogHeader,
  { isStaged }: { isStaged: boolean },
): Promise<WriterStart> {
  const listing = await listFolder(folder);
  if (listing && (await holdsFrames(folder, listing))) {
    throw logError('log-exists', 'The folder holds a log.', { log: folder.path });
  }
  await removeLogData(folder);
  if (isStaged || (listing && isUnfinished(listing))) await markUnfinished(folder, isStaged);
  const current = await OpenSegment.create(folder, header, { position: 0, tick: 0 });
  return { header, end: { nextPosition: 0, lastTick: 0 }, current };
}

export async function createFileWriter(
  folder: Folder,
  settings: WriterSettings,
  header: LogHeader,
): Promise<StoreWriter> {
  await listTarget(folder);
  await ensureDirectory(folder.disk, folder.path);
  return lockAndStart(folder, settings, (locked) => startLog(locked, header, { isStaged: false }));
}

export async function openFileWriter(
  folder: Folder,
  settings: WriterSettings,
  options: OpenOptions,
): Promise<StoreWriter> {
  // Looking first keeps a lock file out of a folder that is no log.
  await listLog(folder);
  return lockAndStart(folder, settings, (locked) => recover(locked, settings, options));
}
