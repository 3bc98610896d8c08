import { basename, dirname, join, sep } from 'node:path';
import type { SessionFolder } from './sessionFolder.js';

/** Asks a source for the files of a session's subagents, and notes where more may appear. */
export class SubagentFinder {
  /** The folders that the source looked in, at or below the session's own. */
  readonly folders = new Set<string>();
  /** Files that had no whole record yet, so that nobody knows whose they are. */
  readonly unreadPaths = new Set<string>();
  readonly #folder: SessionFolder;
  readonly #firstRecords = new Map<string, unknown>();

  constructor(folder: SessionFolder) {
    this.#folder = folder;
  }

  async find(path: string): Promise<string[]> {
    const folder = this.#folder;
    const own = dirname(path);
    const firstRecords = await folder.firstRecordsOf(path);
    if (firstRecords.length === 0) return [];
    const found = await folder.source.subagentFiles?.({
      name: basename(path),
      folders: own.split(sep),
      modifiedAtEpochMs: Date.now(),
      firstRecords,
      list: (other) => {
        if (!other.startsWith('..')) this.folders.add(join(own, other));
        return folder.list(join(own, other));
      },
      firstRecordOf: (other) => this.#firstRecordOf(join(own, other)),
    });
    return (found ?? []).map((other) => join(own, other));
  }

  async #firstRecordOf(path: string): Promise<unknown> {
    const record = this.#firstRecords.get(path) ?? (await this.#folder.firstRecordsOf(path))[0];
    if (record === undefined) this.unreadPaths.add(path);
    else this.unreadPaths.delete(path);
    this.#firstRecords.set(path, record);
    return record;
  }
}
