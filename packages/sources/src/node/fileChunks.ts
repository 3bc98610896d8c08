import { open } from 'node:fs/promises';
import { inputError } from '../errors.js';

const CHUNK_BYTES = 256 * 1024;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'Permission is denied.',
  EISDIR: 'It is a folder.',
};

export function unreadableInput(error: unknown): Error {
  const { code = 'unknown' } = error as NodeJS.ErrnoException;
  return inputError('unreadable-input', CAUSES[code] ?? `The system's error is ${code}.`);
}

/** One buffer serves them all: a new one for each makes V8 collect its whole heap again and again. */
export async function* fileChunks(
  path: string,
  chunkBytes = CHUNK_BYTES,
): AsyncGenerator<Buffer, void> {
  const buffer = Buffer.allocUnsafe(chunkBytes);
  const fail = (error: unknown): Promise<never> => Promise.reject(unreadableInput(error));
  const file = await open(path).catch(fail);
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, chunkBytes, null).catch(fail);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}
