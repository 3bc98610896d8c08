import { readFileSync } from 'node:fs';
import { appendFile, rename } from 'node:fs/promises';
import { OWNER_ONLY_FILE } from '@tidepet/machine';
import { SerialQueue } from '@tidepet/plugin-api';
import { hashRunId } from '@tidepet/recorder';
import type { HeldFolder } from '../folder/heldFolder.js';
import type { DaemonPaths } from '../folder/paths.js';

const MAX_LINKS = 16_384;
const LINE = /^([0-9a-f]{16}) ([\w-]*)\n/gm;

export type LinkKind = 'run' | 'trace' | 'aside';

function readLinks(path: string): Map<string, string> {
  try {
    const lines = [...readFileSync(path, 'utf8').matchAll(LINE)];
    return new Map(lines.map(([, key = '', name = '']) => [key, name]));
  } catch {
    return new Map();
  }
}

/**
 * Which pet each recent run, subagent and trace belongs to, by a salted hash of its id. This decides
 * which log to open, so it cannot be kept in one. It has two generations, each with its own file.
 */
export class RunLinks {
  readonly #paths: DaemonPaths;
  readonly #folder: HeldFolder;
  readonly #salt: Uint8Array;
  readonly #writes = new SerialQueue();
  #newer: Map<string, string>;
  #older: Map<string, string>;
  #unsaved = '';

  constructor(paths: DaemonPaths, folder: HeldFolder, salt: Uint8Array) {
    this.#paths = paths;
    this.#folder = folder;
    this.#salt = salt;
    this.#newer = readLinks(paths.links);
    this.#older = readLinks(`${paths.links}.old`);
  }

  has(kind: LinkKind, id: string): boolean {
    const key = this.#keyOf(kind, id);
    return this.#newer.has(key) || this.#older.has(key);
  }

  /** The pet that this id is linked to. One that is new is linked to `makeName()`. */
  nameOf(kind: LinkKind, id: string, makeName: () => string): string {
    const key = this.#keyOf(kind, id);
    const known = this.#newer.get(key);
    if (known !== undefined) return known;
    const name = this.#older.get(key) ?? makeName();
    if (this.#newer.size >= MAX_LINKS) this.#beginGeneration();
    this.#newer.set(key, name);
    this.#unsaved += `${key} ${name}\n`;
    return name;
  }

  /** Resolves once the links so far would outlive a kill. A write that fails costs only that. */
  save(): Promise<void> {
    const lines = this.#unsaved;
    this.#unsaved = '';
    if (lines === '') return this.#writes.drained();
    return this.#write(() => appendFile(this.#paths.links, lines, { mode: OWNER_ONLY_FILE }));
  }

  #keyOf(kind: LinkKind, id: string): string {
    return hashRunId(this.#salt, `${kind} ${id}`);
  }

  #beginGeneration(): void {
    const { links } = this.#paths;
    void this.save();
    void this.#write(() => rename(links, `${links}.old`));
    [this.#older, this.#newer] = [this.#newer, new Map<string, string>()];
  }

  #write(write: () => Promise<void>): Promise<void> {
    const writing = this.#writes.run(() => this.#folder.prepare(this.#paths.pets).then(write));
    return writing.catch(() => undefined);
  }
}
