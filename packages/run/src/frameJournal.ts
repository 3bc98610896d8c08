import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { LogFrame } from '@tidepet/log';

const FRAMES_PER_BATCH = 1024;

/** A spare copy of a log's frames, in a file with no name. Nothing can delete it, or leave it behind. */
export class FrameJournal {
  readonly #file: FileHandle;
  readonly #entrySizes: number[] = [];

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async open(): Promise<FrameJournal> {
    const path = join(tmpdir(), `tidepet-${randomUUID()}`);
    const file = await open(path, 'ax+', 0o600);
    await unlink(path);
    return new FrameJournal(file);
  }

  async add(frames: readonly LogFrame[]): Promise<void> {
    const entry = serialize(frames);
    await this.#file.appendFile(entry);
    this.#entrySizes.push(entry.length);
  }

  async *batches(): AsyncGenerator<LogFrame[]> {
    let position = 0;
    const frames: LogFrame[] = [];
    for (const size of this.#entrySizes) {
      const { buffer } = await this.#file.read({ buffer: Buffer.alloc(size), position });
      position += size;
      frames.push(...(deserialize(buffer) as LogFrame[]));
      if (frames.length >= FRAMES_PER_BATCH) yield frames.splice(0);
    }
    if (frames.length > 0) yield frames;
  }

  close(): Promise<void> {
    return this.#file.close();
  }
}
