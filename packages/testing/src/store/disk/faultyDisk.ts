import { createRandom } from '@tidepet/core';
import { upTo, type FileNode } from './fileNode.js';
import { FileTree, systemError } from './fileTree.js';
import type { MountedDisk } from './mountedDisk.js';
import { OpenFiles } from './openFiles.js';

/**
 * - `kill` ends every program. What they wrote stays in the cache, unsynced.
 * - `power-cut` also loses or tears all that is unsynced, in files and in folders.
 * - `no-space` cuts a write short, and refuses all later ones until `mend`.
 * - `failed-sync` fails the next sync. Its bytes stay readable, and never reach the disk.
 */
export const DISK_FAULTS = ['kill', 'power-cut', 'no-space', 'failed-sync'] as const;

export type DiskFault = (typeof DISK_FAULTS)[number];

type Call = <Result>(action: () => Result) => Promise<Result>;

interface Handle {
  readonly file: FileNode;
  readonly close: () => void;
}

const LONGEST_DELAY_TURNS = 8;

/** A disk in memory that fails on demand. A seed fixes how, and the order of concurrent calls. */
export class FaultyDisk {
  readonly #tree = new FileTree();
  readonly #random: () => number;
  readonly #locked = new Set<FileNode>();
  readonly #struck: DiskFault[] = [];
  readonly #openFiles = new OpenFiles();
  readonly #isWindows: boolean;
  #planned: { action: () => void; atWrite: number }[] = [];
  #writeCount = 0;
  #crashCount = 0;
  #isFull = false;
  #failsNextSync = false;

  /** With `isWindows`, a folder cannot be renamed or removed while a file in it is open. */
  constructor(seed = 1, { isWindows = false } = {}) {
    this.#isWindows = isWindows;
    this.#random = createRandom(seed);
  }

  /** The calls so far that could change the disk, syncs included. */
  get writeCount(): number {
    return this.#writeCount;
  }

  /** The faults that have happened, oldest first. */
  get faults(): readonly DiskFault[] {
    return this.#struck;
  }

  /** Lets this many more writes pass, and then strikes. */
  failAfter(writeCount: number, fault: DiskFault): void {
    this.runAfter(writeCount, () => this.failNow(fault));
  }

  /** Lets this many more writes pass, and then acts, as another program would. */
  runAfter(writeCount: number, action: () => void): void {
    this.#planned.push({ action, atWrite: this.#writeCount + writeCount });
  }

  /** The names in a folder, at once. */
  namesIn(directory: string): string[] {
    return [...this.#tree.directory(directory).entries.keys()];
  }

  /** Deletes a file or a whole folder at once. A file that is open still takes writes. */
  remove(path: string): void {
    this.#tree.remove(path);
  }

  failNow(fault: DiskFault): void {
    this.#struck.push(fault);
    if (fault === 'no-space') this.#isFull = true;
    else if (fault === 'failed-sync') this.#failsNextSync = true;
    else this.#crash(fault === 'power-cut');
  }

  /** Frees space, and forgets the faults that are still to come. */
  mend(): void {
    this.#planned = [];
    this.#isFull = false;
    this.#failsNextSync = false;
  }

  /** After a kill or a power cut every call on it fails, so mount the disk again. */
  mount(): MountedDisk {
    const tree = this.#tree;
    const { look, write } = this.#startProgram();
    return {
      list: (path) => look(() => this.namesIn(path)),
      read: (path, offset = 0, maxBytes = Infinity) =>
        look(() => tree.file(path).bytes.slice(offset, offset + maxBytes)),
      createFile: async (path) => {
        const { file, close } = await write(() => this.#open(path, tree.createFile(path)));
        return {
          append: (bytes) => write(() => this.#append(file, bytes)),
          truncate: (sizeBytes) => write(() => file.truncate(sizeBytes)),
          sync: () => write(() => this.#sync(file, () => file.failSync())),
          isInPlace: () => look(() => tree.nodeAt(path) === file),
          close: () => look(close),
        };
      },
      createDirectory: (path) => write(() => tree.createDirectory(path)),
      syncDirectory: (path) => write(() => this.#sync(tree.directory(path))),
      rename: (from, to) => write(() => tree.rename(this.#unused(from), to)),
      removeFile: (path) => write(() => tree.removeFile(path)),
      removeDirectory: (path) => write(() => tree.removeDirectory(this.#unused(path))),
      tryLock: async (path, holder) => {
        const held = await write(() => this.#lock(path, holder));
        if (held === undefined) return undefined;
        const isInPlace = (): Promise<boolean> => look(() => tree.nodeAt(path) === held.file);
        return { isInPlace, release: () => look(held.close) };
      },
    };
  }

  #startProgram(): { look: Call; write: Call } {
    const crashCount = this.#crashCount;
    const checkAlive = (): void => {
      if (this.#crashCount !== crashCount) throw systemError('EIO', 'crash');
    };
    const look: Call = async (action) => {
      for (let turn = upTo(this.#random, LONGEST_DELAY_TURNS); turn > 0; turn--)
        await Promise.resolve();
      checkAlive();
      return action();
    };
    const write: Call = (action) =>
      look(() => {
        const due = this.#planned.filter(({ atWrite }) => atWrite === this.#writeCount);
        this.#writeCount++;
        for (const planned of due) planned.action();
        checkAlive();
        return action();
      });
    return { look, write };
  }

  #crash(losesPower: boolean): void {
    this.#crashCount++;
    this.#locked.clear();
    this.#openFiles.closeAll();
    if (losesPower) this.#tree.root.losePower(this.#random);
  }

  #append(file: FileNode, bytes: Uint8Array): void {
    const fits = !this.#isFull || bytes.length === 0;
    file.append(fits ? bytes : bytes.subarray(0, upTo(this.#random, bytes.length - 1)));
    if (!fits) throw systemError('ENOSPC', 'write');
  }

  #sync(node: { sync(): void }, onFailure?: () => void): void {
    if (!this.#failsNextSync) return node.sync();
    this.#failsNextSync = false;
    onFailure?.();
    throw systemError('EIO', 'fsync');
  }

  #open(path: string, file: FileNode): Handle {
    return { file, close: this.#openFiles.add(this.#tree.parentOf(path)) };
  }

  #unused(path: string): string {
    if (!this.#isWindows || !this.#openFiles.hasAnyIn(this.#tree.nodeAt(path))) return path;
    throw systemError('EPERM', 'open');
  }

  #lock(path: string, holder: string): Handle | undefined {
    const file = this.#tree.ensureFile(path);
    if (this.#locked.has(file)) return undefined;
    this.#locked.add(file);
    file.truncate(0);
    file.append(new TextEncoder().encode(holder));
    const handle = this.#open(path, file);
    const close = (): void => {
      this.#locked.delete(file);
      handle.close();
    };
    return { file, close };
  }
}
