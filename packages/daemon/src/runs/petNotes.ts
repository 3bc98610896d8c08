import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isRecord } from '@tidepet/core';
import { writeAtomically } from '@tidepet/machine';
import { SerialQueue } from '@tidepet/plugin-api';
import { parseJson } from '../folder/files.js';
import type { HeldFolder } from '../folder/heldFolder.js';
import type { PetNote } from './petNote.js';

const EXTENSION = '.json';

/** A note that is missing or damaged costs only the names that it held. */
export function readNote(directory: string, name: string): PetNote | undefined {
  try {
    const note = parseJson(readFileSync(join(directory, name + EXTENSION), 'utf8'));
    const isSound =
      isRecord(note) && typeof note.agent === 'string' && typeof note.runId === 'string';
    return isSound ? (note as unknown as PetNote) : undefined;
  } catch {
    return undefined;
  }
}

function filesIn(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    return [];
  }
}

/** The daemon's notes, in one owner-only file for each pet. */
export class PetNotes {
  readonly #directory: string;
  readonly #folder: HeldFolder;
  readonly #onWarning: (error: unknown) => void;
  readonly #notes = new Map<string, PetNote>();
  readonly #unsaved = new Set<string>();
  readonly #writes = new SerialQueue();

  constructor(directory: string, folder: HeldFolder, onWarning: (error: unknown) => void) {
    this.#directory = directory;
    this.#folder = folder;
    this.#onWarning = onWarning;
    for (const file of filesIn(directory)) {
      // A daemon that is killed during a write leaves its draft behind.
      if (file.endsWith('.tmp')) rm(join(directory, file), { force: true }).catch(onWarning);
      const name = basename(file, EXTENSION);
      const note = name === file ? undefined : readNote(directory, name);
      if (note !== undefined) this.#notes.set(name, note);
    }
  }

  get all(): ReadonlyMap<string, PetNote> {
    return this.#notes;
  }

  /** Undefined deletes it. Changes that come during a write share the next one. */
  set(name: string, note: PetNote | undefined): void {
    if (note === undefined && !this.#notes.has(name)) return;
    if (note === undefined) this.#notes.delete(name);
    else this.#notes.set(name, note);
    if (this.#unsaved.has(name)) return;
    this.#unsaved.add(name);
    this.#writes.run(() => this.#save(name)).catch(this.#onWarning);
  }

  saved(): Promise<void> {
    return this.#writes.drained();
  }

  async #save(name: string): Promise<void> {
    this.#unsaved.delete(name);
    const note = this.#notes.get(name);
    const path = join(this.#directory, name + EXTENSION);
    await this.#folder.prepare(this.#directory);
    if (note === undefined) return rm(path, { force: true });
    await writeAtomically(path, JSON.stringify(note));
  }
}
