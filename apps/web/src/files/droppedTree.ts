import { PetError } from '@tidepet/core';
import { firstRecordOf, type FileTree, type InputFile } from '@tidepet/intake';
import type { DroppedFile } from './droppedFiles.js';

async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    throw new PetError({
      code: 'unreadable-input',
      message: 'The input cannot be read.',
      check: 'It changed while it was being read.',
      remedy: 'Drop it again, or open it with `tidepet ui INPUT`.',
      cause,
    });
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

export function inputOf({ file }: DroppedFile): InputFile {
  return { name: file.name, chunks: chunksOf(file) };
}

/** What was dropped, as the folders in which a source looks for a session's other files. */
export class DroppedTree implements FileTree {
  readonly #files: ReadonlyMap<string, DroppedFile>;

  constructor(files: readonly DroppedFile[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
  }

  at(path: string): DroppedFile | undefined {
    return this.#files.get(path);
  }

  near(from: string, relative: string): string {
    const names = this.namesOf(from).slice(0, -1);
    for (const name of this.namesOf(relative)) {
      if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
      else if (name !== '.') names.push(name);
    }
    return names.join('/');
  }

  namesOf(path: string): string[] {
    return path.split('/');
  }

  modifiedAtEpochMs(path: string): number {
    return this.at(path)?.file.lastModified ?? 0;
  }

  list(folder: string): Promise<string[]> {
    const prefix = folder === '' ? '' : `${folder}/`;
    const inside = [...this.#files.keys()].filter((path) => path.startsWith(prefix));
    const names = inside.flatMap((path) => path.slice(prefix.length).split('/', 1));
    return Promise.resolve([...new Set(names)].sort());
  }

  async firstRecordOf(path: string): Promise<unknown> {
    const dropped = this.at(path);
    return dropped && firstRecordOf(inputOf(dropped)).catch(() => undefined);
  }
}
