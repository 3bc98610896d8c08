import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { firstRecordOf } from '../readInput.js';
import type { FileTree } from '../sessionFiles.js';
import { fileChunks } from './fileChunks.js';

/** For a file of which only the first records are wanted. */
export const HEAD_CHUNK_BYTES = 32 * 1024;

export const diskTree: FileTree = {
  near: (from, relative) => join(dirname(from), relative),
  namesOf: (path) => resolve(path).split(sep),
  modifiedAtEpochMs: (path) => statSync(path).mtimeMs,
  list: async (folder) => (await readdir(folder).catch(() => [])).sort(),
  firstRecordOf(path) {
    const file = { name: path, chunks: fileChunks(path, HEAD_CHUNK_BYTES) };
    return firstRecordOf(file).catch(() => undefined);
  },
};
