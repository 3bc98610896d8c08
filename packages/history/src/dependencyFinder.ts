import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Source } from '@tidepet/plugin-api';
import { firstRecordOf } from '@tidepet/intake';
import { fileChunks } from '@tidepet/intake/node';
import type { Dependencies } from './reading.js';
import { Stamps } from './stamps.js';

export const HEAD_CHUNK_BYTES = 32 * 1024;

function sortedNames(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Finds the files that each session depends on. It remembers, as those of a folder share them. */
export class DependencyFinder {
  readonly #stamps = new Stamps();
  readonly #listings = new Map<string, string[]>();
  readonly #firstRecords = new Map<string, unknown>();

  /** Call it before a file is read, so that a write during the reading changes the stamp. */
  ofFile(path: string): Dependencies {
    return { stamp: this.#stamps.ofAll([path]) };
  }

  async ofSession(
    path: string,
    source: Source,
    firstRecords: readonly unknown[],
  ): Promise<Dependencies> {
    const folder = dirname(path);
    const nearby = new Set<string>();
    const found = await source.subagentFiles?.({
      name: basename(path),
      folders: folder.split(sep),
      modifiedAtEpochMs: statSync(path).mtimeMs,
      firstRecords,
      list: async (other) => this.#list(join(folder, other), nearby),
      firstRecordOf: (other) => this.#firstRecordOf(join(folder, other), nearby),
    });
    const subagentPaths = (found ?? []).map((other) => join(folder, other));
    const nearbyPaths = [...nearby];
    return {
      stamp: this.#stamps.ofAll([path, ...subagentPaths]),
      subagentPaths,
      nearbyPaths,
      nearbyStamp: this.#stamps.ofAll(nearbyPaths),
    };
  }

  #list(folder: string, nearby: Set<string>): string[] {
    const existing = this.#stamps.nearestExisting(folder);
    nearby.add(existing);
    if (existing !== folder) return [];
    const names = this.#listings.get(folder) ?? sortedNames(folder);
    this.#listings.set(folder, names);
    return names;
  }

  async #firstRecordOf(path: string, nearby: Set<string>): Promise<unknown> {
    if (!this.#firstRecords.has(path)) {
      this.#stamps.of(path);
      const file = { name: path, chunks: fileChunks(path, HEAD_CHUNK_BYTES) };
      this.#firstRecords.set(path, await firstRecordOf(file).catch(() => undefined));
    }
    const record = this.#firstRecords.get(path);
    // Once it has a record, it may turn out to be a subagent's.
    if (record === undefined) nearby.add(path);
    return record;
  }
}
