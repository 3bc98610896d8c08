import { basename } from 'node:path';
import { writeLog, type Codec, type EventBatches } from '@tidepet/log';
import type { Disk } from '../disk/disk.js';
import { createFileStore } from '../fileStore.js';

const NOTHING = async (): Promise<void> => undefined;

/** A disk of one folder, in memory. Each file is the list of what was appended to it. */
function diskOf(files: Map<string, Uint8Array[]>): Disk {
  function chunksOf(path: string): Uint8Array[] {
    const chunks = files.get(basename(path));
    if (chunks !== undefined) return chunks;
    throw Object.assign(new Error('There is no such file.'), { code: 'ENOENT', syscall: 'open' });
  }

  return {
    list: async () => [...files.keys()],
    read: async (path, offset = 0, maxBytes = Infinity) =>
      Buffer.concat(chunksOf(path)).subarray(offset, offset + maxBytes),
    async createFile(path) {
      const chunks: Uint8Array[] = [];
      files.set(basename(path), chunks);
      return {
        append: async (bytes) => void chunks.push(new Uint8Array(bytes)),
        truncate: async (sizeBytes) => void chunks.push(Buffer.concat(chunks.splice(0), sizeBytes)),
        sync: NOTHING,
        close: NOTHING,
      };
    },
    async rename(from, to) {
      files.set(basename(to), chunksOf(from));
      files.delete(basename(from));
    },
    removeFile: async (path) => void files.delete(basename(path)),
    createDirectory: NOTHING,
    syncDirectory: NOTHING,
    tryLock: async () => ({ release: NOTHING }),
  };
}

/** The size of the files that this log would have. It is written to memory, and never to a disk. */
export async function storedBytesOf(codec: Codec, events: EventBatches): Promise<number> {
  const files = new Map<string, Uint8Array[]>();
  const store = createFileStore({ directory: '/', disk: diskOf(files) });
  await writeLog({ store, name: 'log', codec, events });
  return [...files.values()].flat().reduce((sum, chunk) => sum + chunk.length, 0);
}
