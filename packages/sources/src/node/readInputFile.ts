import { createReadStream } from 'node:fs';
import { claudeTranscript } from '../claude/transcript.js';
import { inputError } from '../errors.js';
import { readInput, type InputResult, type ReadInputOptions } from '../input/readInput.js';
import { subagentPaths } from './subagentPaths.js';

const STANDARD_INPUT = '-';
const CHUNK_BYTES = 256 * 1024;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'Permission is denied.',
  EISDIR: 'It is a folder.',
};

export interface ReadInputFileOptions extends Omit<
  ReadInputOptions,
  'name' | 'chunks' | 'companions'
> {
  /** `-` is standard input. */
  readonly path: string;
  readonly onProgress?: ((bytesRead: number) => void) | undefined;
}

/** Reads a file as `readInput` does. A Claude Code transcript brings its subagents' files. */
export function readInputFile(options: ReadInputFileOptions): Promise<InputResult> {
  const { path, onProgress } = options;
  const isFile = path !== STANDARD_INPUT;
  let bytesRead = 0;

  async function* chunksOf(file: string): AsyncGenerator<Uint8Array, void> {
    try {
      const stream = isFile
        ? createReadStream(file, { highWaterMark: CHUNK_BYTES })
        : process.stdin;
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        bytesRead += chunk.length;
        onProgress?.(bytesRead);
        yield chunk;
      }
    } catch (error) {
      const { code = 'unknown' } = error as NodeJS.ErrnoException;
      throw inputError('unreadable-input', CAUSES[code] ?? `The system's error is ${code}.`);
    }
  }

  return readInput({
    ...options,
    name: isFile ? path : 'standard input',
    chunks: chunksOf(path),
    async companions(format, firstRecords) {
      if (!isFile || format !== claudeTranscript.name) return [];
      const paths = await subagentPaths(path, firstRecords);
      return paths.map((name) => ({ name, chunks: chunksOf(name) }));
    },
  });
}
