import { PetError } from '@tidepet/core';
import { firstRecordOf, type InputFile } from '@tidepet/intake';
import type { SessionFile } from '@tidepet/plugin-api';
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

/** The parts of the path that `relative` names, seen from the folder of `from`. */
function resolve(from: DroppedFile, relative: string): string[] {
  const parts = from.path.split('/').slice(0, -1);
  for (const part of relative.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts;
}

/** What was dropped, as the folders in which a source looks for a session's other files. */
export class DroppedTree {
  readonly #files: ReadonlyMap<string, DroppedFile>;

  constructor(files: readonly DroppedFile[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
  }

  near(from: DroppedFile, relative: string): DroppedFile | undefined {
    return this.#files.get(resolve(from, relative).join('/'));
  }

  sessionOf(from: DroppedFile, firstRecords: readonly unknown[]): SessionFile {
    return {
      name: from.file.name,
      folders: resolve(from, '.'),
      modifiedAtEpochMs: from.file.lastModified,
      firstRecords,
      list: async (folder) => this.#namesIn(resolve(from, folder)),
      firstRecordOf: async (path) => {
        const other = this.near(from, path);
        return other && firstRecordOf(inputOf(other)).catch(() => undefined);
      },
    };
  }

  #namesIn(folder: readonly string[]): string[] {
    const prefix = folder.map((part) => `${part}/`).join('');
    const inside = [...this.#files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.flatMap((path) => path.split('/')[folder.length] ?? []))].sort();
  }
}
