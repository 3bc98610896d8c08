import { open, type FileReadResult } from 'node:fs/promises';
import { systemCodeOf } from '@tidepet/core';
import { inputError } from '../errors.js';

const CHUNK_BYTES = 256 * 1024;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'Permission is denied.',
  EISDIR: 'It is a folder.',
};

export function unreadableInput(error: unknown): Error {
  const code = systemCodeOf(error) ?? 'unknown';
  return inputError('unreadable-input', CAUSES[code] ?? `The system's error is ${code}.`);
}

/**
 * The next chunk is read while this one is in use. Two buffers take turns, since a new one for each
 * chunk makes V8 collect its whole heap again and again.
 */
export async function* fileChunks(
  path: string,
  chunkBytes = CHUNK_BYTES,
): AsyncGenerator<Buffer, void> {
  let [buffer, spare] = [Buffer.allocUnsafe(chunkBytes), Buffer.allocUnsafe(chunkBytes)];
  const fail = (error: unknown): Promise<never> => Promise.reject(unreadableInput(error));
  const file = await open(path).catch(fail);
  try {
    let ahead: Promise<FileReadResult<Buffer>> | undefined;
    for (;;) {
      const { bytesRead } = await (ahead ?? file.read(buffer)).catch(fail);
      if (bytesRead === 0) return;
      // A pipe gives less. A read that waited on one would keep it from being closed.
      ahead = bytesRead === CHUNK_BYTES ? file.read(spare) : undefined;
      ahead?.catch(() => undefined);
      yield buffer.subarray(0, bytesRead);
      [buffer, spare] = [spare, buffer];
    }
  } finally {
    await file.close();
  }
}
