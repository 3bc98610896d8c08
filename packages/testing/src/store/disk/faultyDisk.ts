import { createRandom } from '@tidepet/core';
import { upTo, type FileNode } from './fileNode.js';
import { FileTree, systemError } from './fileTree.js';

/**
 * - `kill` ends every program. What they wrote stays in the cache, unsynced.
 * - `power-cut` also loses or tears all that is unsynced, in files and in folders.
 * - `no-space` cuts a write short, and refuses all later ones until `mend`.
 * - `failed-sync` fails the next sync. Its bytes stay readable, and never reach the disk.
 */
export const DISK_FAULTS = ['kill', 'power-cut', 'no-space', 'failed-sync'] as const;

export type DiskFault = (typeof DISK_FAULTS)[number];

export interface MountedFile {
  append(bytes: Uint8Array): Promise<void>;
  truncate(sizeBytes: number): Promise<void>;
  sync(): Promise<void>;
  close(): Promise<void>;
}

/** One program's use of the disk. It fits the `disk` option of the file store. */
export interface MountedDisk {
  list(directory: string): Promise<string[]>;
  read(path: string, offset?: number, maxBytes?: number): Promise<Uint8Array>;
  createFile(path: string): Promise<MountedFile>;
  createDirectory(path: string): Promise<void>;
  syncDirectory(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  removeFile(path: string): Promise<void>;
  tryLock(path: string, holder: string): Promise<{ release(): Promise<void> } | undefined>;
}

type Call = <Result>(action: () => Result) => Promise<Result>;

const LONGEST_DELAY_TURNS = 8;

/** A disk in memory that fails on demand. A seed fixes how, and the order of concurrent calls. */
export class FaultyDisk {
  readonly #tree = new FileTree();
  readonly #random: () => number;
  readonly #locked = new Set<FileNode>();
  readonly #struck: DiskFault[] = [];
  #planned: { fault: DiskFault; atWrite: number }[] = [];
  #writeCount = 0;
  #crashCount = 0;
  #isFull = false;
  #failsNextSync = false;

  constructor(seed = 1) {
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
    this.#planned.push({ fault, atWrite: this.#writeCount + writeCount });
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
      list: (path) => look(() => [...tree.directory(path).entries.keys()]),
      read: (path, offset = 0, maxBytes = Infinity) =>
        look(() => tree.file(path).bytes.slice(offset, offset + maxBytes)),
      createFile: async (path) => {
        const file = await write(() => tree.createFile(path));
        return {
          append: (bytes) => write(() => this.#append(file, bytes)),
          truncate: (sizeBytes) => write(() => file.truncate(sizeBytes)),
          sync: () => write(() => this.#sync(file, () => file.failSync())),
          close: () => look(() => undefined),
        };
      },
      createDirectory: (path) => write(() => tree.createDirectory(path)),
      syncDirectory: (path) => write(() => this.#sync(tree.directory(path))),
      rename: (from, to) => write(() => tree.rename(from, to)),
      removeFile: (path) => write(() => tree.removeFile(path)),
      tryLock: async (path, holder) => {
        const file = await write(() => this.#lock(tree.ensureFile(path), holder));
        return file && { release: () => look(() => void this.#locked.delete(file)) };
      },
    };
  }

  #startProgram(): { look: Call; write: Call } {
    const crashCount = this.#crashCount;
    const checkAlive = (): void => {
      if (this.#crashCount !== crashCount) throw systemError('EIO', 'crash');
    };
    const look: Call = async (action) => {
      for (let turn = upTo(this.#random, LONGEST_DELAY_TURNS); turn > 0; turn--) await undefined;
      checkAlive();
      return action();
    };
    const write: Call = (action) =>
      look(() => {
        const due = this.#planned.filter(({ atWrite }) => atWrite === this.#writeCount);
        this.#writeCount++;
        for (const { fault } of due) this.failNow(fault);
        checkAlive();
        return action();
      });
    return { look, write };
  }

  #crash(losesPower: boolean): void {
    this.#crashCount++;
    this.#locked.clear();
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

  #lock(file: FileNode, holder: string): FileNode | undefined {
    if (this.#locked.has(file)) return undefined;
    this.#locked.add(file);
    file.truncate(0);
    file.append(new TextEncoder().encode(holder));
    return file;
  }
}
