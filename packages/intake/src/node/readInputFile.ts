import { PetError } from '@tidepet/core';
import { readInput, type InputResult, type ReadInputOptions } from '../readInput.js';
import { subagentFilesOf } from '../sessionFiles.js';
import { diskTree } from './diskTree.js';
import { fileChunks, unreadableInput } from './fileChunks.js';

const STANDARD_INPUT = '-';

export interface ReadInputFileOptions extends Omit<
  ReadInputOptions,
  'name' | 'chunks' | 'companions'
> {
  /** `-` is standard input. */
  readonly path: string;
  /** The files of its subagents, if they are known. By default its source looks for them. */
  readonly subagentPaths?: readonly string[] | undefined;
  readonly onSubagentFile?: ((path: string) => void) | undefined;
  readonly onProgress?: ((bytesRead: number) => void) | undefined;
}

/** Reads a file as `readInput` does. A saved session brings its subagents' files. */
export function readInputFile(options: ReadInputFileOptions): Promise<InputResult> {
  const { path, onProgress } = options;
  const isFile = path !== STANDARD_INPUT;
  let bytesRead = 0;

  async function* chunksOf(file: string): AsyncGenerator<Uint8Array, void> {
    try {
      const stream = isFile ? fileChunks(file) : process.stdin;
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        bytesRead += chunk.length;
        onProgress?.(bytesRead);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof PetError ? error : unreadableInput(error);
    }
  }

  return readInput({
    ...options,
    name: isFile ? path : 'standard input',
    chunks: chunksOf(path),
    async companions(source, firstRecords) {
      if (!isFile) return [];
      const paths =
        options.subagentPaths ?? (await subagentFilesOf({ source, path, firstRecords }, diskTree));
      for (const found of paths) options.onSubagentFile?.(found);
      return paths.map((name) => ({ name, chunks: chunksOf(name) }));
    },
  });
}
