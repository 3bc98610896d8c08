import { existsSync, statSync, watch, type FSWatcher, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';

function statsOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
}

/** On macOS a watch opens its file, which for a named pipe would wait. */
function nearestWatchable(path: string): string {
  const stats = statsOf(path);
  const isWatchable = stats?.isDirectory() || stats?.isFile();
  return isWatchable || dirname(path) === path ? path : nearestWatchable(dirname(path));
}

/** What is deleted and made again needs a new watch. */
function identityOf(stats: Stats | undefined): string {
  return `${stats?.ino} ${stats?.birthtimeMs}`;
}

/**
 * Watches some folders and files. One that does not exist yet is waited for in the nearest folder
 * that does. On macOS a folder's watch hears no append to a file that its writer keeps open, so a
 * file that is followed needs a watch of its own.
 */
export class PathWatches {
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

  /** Returns true if it added a watch. What happened there before the watch was missed. */
  set(paths: Iterable<string>): boolean {
    const wanted = new Set([...paths].map(nearestWatchable));
    for (const [path, { identity }] of this.#watchers) {
      if (!wanted.has(path) || identity !== identityOf(statsOf(path))) this.#drop(path);
    }
    const added = [...wanted].filter((path) => !this.#watchers.has(path) && this.#add(path));
    return added.length > 0;
  }

  close(): void {
    this.set([]);
  }

  #add(path: string): boolean {
    try {
      const stats = statsOf(path);
      const watcher = watch(path, { persistent: false }, (type, name) => {
        this.#onChange(stats?.isFile() ? path : join(path, name ?? ''), type === 'rename');
      });
      watcher.on('error', () => this.#drop(path));
      this.#watchers.set(path, { watcher, identity: identityOf(stats) });
      return true;
    } catch (error) {
      this.#onWarning(error);
      return false;
    }
  }

  #drop(path: string): void {
    this.#watchers.get(path)?.watcher.close();
    this.#watchers.delete(path);
  }
}
