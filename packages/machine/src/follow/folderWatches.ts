import { existsSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join } from 'node:path';

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** A folder that is deleted and made again needs a new watch. */
function identityOf(folder: string): string {
  const stats = existsSync(folder) ? statSync(folder, { throwIfNoEntry: false }) : undefined;
  return `${stats?.ino} ${stats?.birthtimeMs}`;
}

/** Watches some folders. One that does not exist yet is waited for in the nearest that does. */
export class FolderWatches {
  readonly #watchers = new Map<string, { watcher: FSWatcher; identity: string }>();
  readonly #onChange: (path: string, isNewOrGone: boolean) => void;
  readonly #onWarning: (error: unknown) => void;

  constructor(
    onChange: (path: string, isNewOrGone: boolean) => void,
    onWarning: (error: unknown) => void,
  ) {
    this.#onChange = onChange;
    this.#onWarning = onWarning;
  }

  /** Returns true if it added a watch. What came to that folder before the watch was missed. */
  set(folders: Iterable<string>): boolean {
    const wanted = new Set([...folders].map(nearestExisting));
    for (const [folder, { identity }] of this.#watchers) {
      if (!wanted.has(folder) || identity !== identityOf(folder)) this.#drop(folder);
    }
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
      this.#watchers.set(folder, { watcher, identity: identityOf(folder) });
      return true;
    } catch (error) {
      this.#onWarning(error);
      return false;
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.watcher.close();
    this.#watchers.delete(folder);
  }
}
