import { PetError } from '@tidepet/core';

const MAX_FILES = 2000;

export interface DroppedFile {
  /** From the top of what was dropped, with `/`. */
  readonly path: string;
  readonly file: File;
}

export function looseFiles(files: FileList | null): DroppedFile[] {
  return [...(files ?? [])].map((file) => ({ path: file.name, file }));
}

function tooManyFiles(): PetError {
  return new PetError({
    code: 'too-many-files',
    message: `The page reads at most ${MAX_FILES.toLocaleString('en')} files at once.`,
    remedy: "Drop one session's file together with its folder, or run `tidepet ui FILE`.",
  });
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<DroppedFile> {
  if (entry.isFile) {
    const file = await new Promise<File>((...done) => (entry as FileSystemFileEntry).file(...done));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (entries.length === 0) return;
    for (const child of entries) yield* filesUnder(child);
  }
}

/** Every file of a drop, in its folders too. It must be called while the event is handled. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<DroppedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return looseFiles(files);
  const found: DroppedFile[] = [];
  for (const entry of entries) {
    for await (const file of filesUnder(entry)) {
      if (found.push(file) > MAX_FILES) throw tooManyFiles();
    }
  }
  return found;
}
