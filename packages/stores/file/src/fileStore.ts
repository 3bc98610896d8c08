import { join, resolve, sep } from 'node:path';
import { logError, type Store } from '@tidepet/log';
import { SerialQueue } from '@tidepet/plugin-api';
import type { Disk } from './disk/disk.js';
import { nodeDisk } from './disk/nodeDisk.js';
import { ignoring, onDisk } from './errors.js';
import { holdsLog, isUnfinished, listFolder, type Folder } from './folder.js';
import { openFileReader } from './read/fileReader.js';
import { DEFAULT_SEGMENT_BYTES, type WriterSettings } from './write/fileWriter.js';
import { hasWriter } from './write/lock.js';
import { createFileWriter, openFileWriter } from './write/openWriter.js';

/** Where a whole log is written, and where the one that it replaces waits to be removed. */
export const WORKING_FOLDER = /^\.tidepet-[\w-]+\.(partial|old)$/;

export interface FileStoreOptions {
  /** Each log is a folder in it. It is made when the first log is. */
  readonly directory: string;
  /** A new segment starts at the first checkpoint past this size. The default is 1 MiB. */
  readonly segmentBytes?: number | undefined;
  /**
   * For logs that are opened anew for each short write, which would each leave a file. A writer
   * then goes on in a last segment of fewer frames than this. Such a log cannot be followed.
   */
  readonly reopenBelowFrames?: number | undefined;
  /** Stands in for the real file system, in tests. */
  readonly disk?: Disk | undefined;
}

export function writerSettings(segmentBytes = DEFAULT_SEGMENT_BYTES): WriterSettings {
  return { segmentBytes, sealQueue: new SerialQueue() };
}

function checkName(name: string): void {
  const hasSeparator = ['/', sep, '\0'].some((character) => name.includes(character));
  if (!hasSeparator && !['', '.', '..'].includes(name)) return;
  throw logError('invalid-log-name', 'It must be the name of one folder, and not a path.');
}

async function listLogs({ disk, path }: Folder): Promise<string[]> {
  const logs: string[] = [];
  for (const name of (await disk.list(path).catch(ignoring('ENOENT'))) ?? []) {
    if (WORKING_FOLDER.test(name)) continue;
    const folder = { disk, path: join(path, name) };
    const listing = await listFolder(folder).catch(ignoring('EACCES', 'EPERM', 'ELOOP'));
    if (listing && listing.segments.length > 0 && !isUnfinished(listing)) logs.push(name);
  }
  return logs.sort();
}

/** A store of logs in folders. Each writer and reader is closed by whoever opened it. */
export function createFileStore(options: FileStoreOptions): Store {
  const { disk = nodeDisk, reopenBelowFrames = 0 } = options;
  const directory = resolve(options.directory);
  const settings = { ...writerSettings(options.segmentBytes), reopenBelowFrames };

  async function inFolder<Result>(
    name: string,
    action: (folder: Folder) => Promise<Result>,
  ): Promise<Result> {
    checkName(name);
    const path = join(directory, name);
    return onDisk(path, () => action({ disk, path }));
  }

  return {
    list: () => onDisk(directory, () => listLogs({ disk, path: directory })),
    create: (name, header) =>
      inFolder(name, (folder) => createFileWriter(folder, settings, header)),
    openWriter: (name, open = {}) =>
      inFolder(name, (folder) => openFileWriter(folder, settings, open)),
    openReader: (name, open = {}) => inFolder(name, (folder) => openFileReader(folder, open)),
    hasWriter: (name) => inFolder(name, hasWriter),
    close: async () => undefined,
  };
}

/** True for a folder that holds a log, even a damaged or an empty one. */
export async function isLogDirectory(path: string): Promise<boolean> {
  return holdsLog(await onDisk(path, () => listFolder({ disk: nodeDisk, path })));
}
