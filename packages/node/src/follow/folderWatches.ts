import { existsSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join } from 'node:path';

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Watches some folders. One that does not exist yet is waited for in the nearest that does. */
export class FolderWatches {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #onChange: (path: string, isNewOrGone: boolean) => void;
  readonly #onError: (error: unknown) => void;

  constructor(
    onChange: (path: string, isNewOrGone: boolean) => void,
    onError: (error: unknown) => void,
  ) {
    this.#onChange = onChange;
    this.#onError = onError;
  }

  /** Returns true if it added a watch. What came to that folder before the watch was missed. */
  set(folders: Iterable<string>): boolean {
    const wanted = new Set([...folders].map(nearestExisting));
    for (const folder of this.#watchers.keys()) if (!wanted.has(folder)) this.#drop(folder);
    const added = [...wanted].filter((folder) => !this.#watchers.has(folder) && this.#add(folder));
    return added.length > 0;
  }

  close(): void {
    this.set([]);
  }

  #add(folder: string): boolean {
    try {
      const watcher = watch(folder, { persistent: false }, (type, name) => {
        this.#onChange(join(folder, name ?? ''), type === 'rename');
      });
      watcher.on('error', () => this.#drop(folder));
      this.#watchers.set(folder, watcher);
      return true;
    } catch (error) {
      this.#onError(error);
      return false;
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }
}
