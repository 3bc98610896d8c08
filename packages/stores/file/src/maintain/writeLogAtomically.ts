import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { PetError, type LogEvent } from '@tidepet/core';
import {
  logError,
  writeLog,
  type Codec,
  type EventBatches,
  type LogLocation,
  type Store,
} from '@tidepet/log';
import { ensureDirectory, removeIfPresent, type Disk, type DiskLock } from '../disk/disk.js';
import { nodeDisk } from '../disk/nodeDisk.js';
import { explainDiskError, ignoring, onDisk } from '../errors.js';
import { createFileStore, writerSettings } from '../fileStore.js';
import { LOCK_FILE, pathIn, UNFINISHED_FILE, type Folder } from '../folder.js';
import { FileWriter } from '../write/fileWriter.js';
import {
  holdsFrames,
  listTarget,
  markUnfinished,
  removeLogData,
  startLog,
} from '../write/openWriter.js';
import { lockFolder, moveIntoPlace, replaceLog, type LockedFolder } from './moveLog.js';

export interface AtomicWriteOptions {
  /** The log's folder: new, empty or, with `replace`, a log. */
  readonly path: string;
  readonly codec: Codec;
  readonly events: EventBatches;
  /** Replaces a log that no writer holds, once the new one is whole. Never any other folder. */
  readonly replace?: boolean | undefined;
  readonly segmentBytes?: number | undefined;
  /** Aborting it fails the write at its next batch, which leaves all as it was. */
  readonly signal?: AbortSignal | undefined;
  /** May read the new log before it takes its place. If this throws, all is left as it was. */
  readonly check?: ((written: LogLocation) => Promise<void>) | undefined;
  /** Stands in for the real file system, in tests. */
  readonly disk?: Disk | undefined;
}

/** Always the same for one log, so that the next attempt clears what a killed one left. */
function stageBeside({ disk, path }: Folder): Folder {
  const tag = createHash('sha256').update(basename(path)).digest('hex').slice(0, 12);
  return { disk, path: join(dirname(path), `.tidepet-${tag}.partial`) };
}

/** A store whose one log stays hidden from readers, under a lock that its caller holds. */
function stagingStore(stage: Folder, target: Folder, segmentBytes: number | undefined): Store {
  const borrowedLock: DiskLock = { release: async () => undefined };
  return {
    ...createFileStore({ directory: dirname(stage.path), disk: stage.disk }),
    create: (_name, header) =>
      onDisk(target.path, async () => {
        const start = await startLog(stage, header, { isStaged: true });
        return new FileWriter(stage, borrowedLock, writerSettings(segmentBytes), start);
      }),
  };
}

async function discard(stage: Folder): Promise<void> {
  await removeLogData(stage);
  await removeIfPresent(stage.disk, pathIn(stage, UNFINISHED_FILE));
  await removeIfPresent(stage.disk, pathIn(stage, LOCK_FILE));
}

/** The stage is gone by the time that anyone reads the error. */
function blameTarget(error: unknown, stage: Folder, target: Folder): unknown {
  if (
    !(error instanceof PetError) ||
    ![stage.path, basename(stage.path)].includes(String(error.place.log))
  )
    return error;
  const { code, message, check, remedy, cause } = error;
  return new PetError({ code, message, check, remedy, cause, place: { log: target.path } });
}

async function* untilAborted(
  events: EventBatches,
  signal: AbortSignal | undefined,
): AsyncGenerator<readonly LogEvent[]> {
  for await (const batch of events) {
    signal?.throwIfAborted();
    yield batch;
  }
}

/** Writes the log in `stage` and then publishes it. On failure the stage is emptied. */
async function writeStaged(
  stage: Folder,
  target: Folder,
  { codec, events, segmentBytes, signal, check }: AtomicWriteOptions,
  publish?: (stage: LockedFolder) => Promise<void>,
): Promise<void> {
  await ensureDirectory(stage.disk, stage.path);
  const locked = await lockFolder(stage, target.path);
  try {
    if (publish) await removeLogData(stage);
    else await refuseExisting(stage);
    try {
      const log = { store: stagingStore(stage, target, segmentBytes), name: basename(stage.path) };
      await writeLog({ ...log, codec, events: untilAborted(events, signal) });
      // What caused the abort may also have ended the input early.
      signal?.throwIfAborted();
      await markUnfinished(stage, false);
      await check?.(log);
      await publish?.(locked);
    } catch (error) {
      await discard(stage).catch(() => undefined);
      await locked.lock.release();
      if (publish) await stage.disk.removeDirectory?.(stage.path).catch(() => undefined);
      throw blameTarget(error, stage, target);
    }
  } finally {
    await locked.lock.release();
  }
}

/** False for what a killed write left behind. */
async function holdsOldLog(folder: Folder): Promise<boolean> {
  const listing = await listTarget(folder);
  return listing !== undefined && holdsFrames(folder, listing);
}

/** True if writing a whole log to this path would have to replace one. */
export function isTaken(path: string): Promise<boolean> {
  return holdsOldLog({ disk: nodeDisk, path }).catch(() => false);
}

async function refuseExisting(folder: Folder): Promise<void> {
  if (!(await holdsOldLog(folder))) return;
  throw logError('log-exists', 'The folder holds a log.', { log: folder.path });
}

async function write(target: Folder, options: AtomicWriteOptions): Promise<void> {
  const stage = stageBeside(target);
  if ((await listTarget(target)) === undefined) {
    return writeStaged(stage, target, options, (staged) => moveIntoPlace(staged, target));
  }
  // An empty folder may be a mount point or someone's working directory, so it stays where it is.
  if (!(await holdsOldLog(target))) return writeStaged(target, target, options);
  if (!options.replace) await refuseExisting(target);
  const old = await lockFolder(target);
  try {
    await writeStaged(stage, target, options, (staged) => replaceLog(staged, old));
  } finally {
    await old.lock.release();
  }
}

/** Writes a whole log, or leaves none. `events` may read the log that is being replaced. */
export async function writeLogAtomically(options: AtomicWriteOptions): Promise<void> {
  try {
    const realPath = await realpath(options.path).catch(ignoring('ENOENT', 'ENOTDIR'));
    await write(
      { disk: options.disk ?? nodeDisk, path: realPath ?? resolve(options.path) },
      options,
    );
  } catch (error) {
    throw explainDiskError(error, options.path);
  }
}
