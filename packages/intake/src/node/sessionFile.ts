import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Source } from '@tidepet/plugin-api';
import { firstRecordOf } from '../readInput.js';

/** The paths of the files that a source takes to be those of this session's subagents. */
export async function subagentFilesOf(
  source: Source,
  path: string,
  firstRecords: readonly unknown[],
): Promise<string[]> {
  if (source.subagentFiles === undefined) return [];
  const folder = dirname(path);
  const found = await source.subagentFiles({
    name: basename(path),
    folders: resolve(folder).split(sep),
    modifiedAtEpochMs: (await stat(path)).mtimeMs,
    firstRecords,
    list: async (other) => (await readdir(join(folder, other)).catch(() => [])).sort(),
    firstRecordOf(other) {
      const name = join(folder, other);
      return firstRecordOf({ name, chunks: createReadStream(name) }).catch(() => undefined);
    },
  });
  return found.map((other) => join(folder, other));
}
