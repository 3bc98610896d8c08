import { readdirSync } from 'node:fs';
import { subagentFilesOf, type FileTree } from '@tidepet/intake';
import { diskTree } from '@tidepet/intake/node';
import type { Source } from '@tidepet/plugin-api';
import type { Dependencies } from './reading.js';
import { Stamps } from './stamps.js';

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
    const nearby = new Set<string>();
    const tree: FileTree = {
      ...diskTree,
      list: async (folder) => this.#list(folder, nearby),
      firstRecordOf: (other) => this.#firstRecordOf(other, nearby),
    };
    const subagentPaths = await subagentFilesOf({ source, path, firstRecords }, tree);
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
      this.#firstRecords.set(path, await diskTree.firstRecordOf(path));
    }
    const record = this.#firstRecords.get(path);
    // Once it has a record, it may turn out to be a subagent's.
    if (record === undefined) nearby.add(path);
    return record;
  }
}
