import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, open, realpath, rename, stat, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PetError } from '@tidepet/core';
import { STANDARD_STREAM } from '@tidepet/history';
import { writeFailure } from './fileError.js';
import { ENDING_SIGNALS } from './interruptible.js';
import { print } from './messages.js';
import { refuseInputAsOutput } from './protectedInputs.js';

const stagedPaths = new Set<string>();

function removeStagedAndEnd(signal: NodeJS.Signals): void {
  for (const path of stagedPaths) unstage(path);
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function stage(path: string): void {
  if (stagedPaths.size === 0)
    ENDING_SIGNALS.forEach((name) => process.on(name, removeStagedAndEnd));
  stagedPaths.add(path);
}

function unstage(path: string): void {
  rmSync(path, { force: true });
  stagedPaths.delete(path);
  if (stagedPaths.size === 0)
    ENDING_SIGNALS.forEach((name) => process.off(name, removeStagedAndEnd));
}

/** Standard output, a pipe or a device: it is written in place, and is never replaced. */
export async function isStream(path: string): Promise<boolean> {
  if (path === STANDARD_STREAM || path === '/dev/stdout') return true;
  const found = await stat(path).catch(() => undefined);
  return found !== undefined && !found.isFile() && !found.isDirectory();
}

/** Call it before long work, so that a refusal comes at once. */
export async function refuseOverwrite(path: string, force = false): Promise<void> {
  await refuseInputAsOutput(path);
  if (await isStream(path)) return;
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) throw writeFailure({ code: 'EISDIR' }, path);
  if (found === undefined || force) return;
  throw new PetError({
    code: 'output-exists',
    message: 'The output file already exists.',
    place: { file: path },
    remedy: 'Choose another name, or replace it with --force.',
  });
}

/** A file that stays hidden beside its destination until it is whole. */
export class StagedFile {
  readonly #handle: FileHandle;
  readonly #stagedPath: string;
  readonly #shownPath: string;

  private constructor(handle: FileHandle, stagedPath: string, shownPath: string) {
    this.#handle = handle;
    this.#stagedPath = stagedPath;
    this.#shownPath = shownPath;
  }

  static async beside(path: string): Promise<StagedFile> {
    const folder = dirname(await realpath(path).catch(() => path));
    const stagedPath = join(folder, `.tidepet-${randomBytes(6).toString('hex')}.partial`);
    try {
      await mkdir(folder, { recursive: true });
      const handle = await open(stagedPath, 'wx');
      stage(stagedPath);
      return new StagedFile(handle, stagedPath, path);
    } catch (error) {
      throw writeFailure(error, path);
    }
  }

  write(content: string | Uint8Array): Promise<void> {
    return this.#explained(() => this.#handle.appendFile(content));
  }

  finish(): Promise<void> {
    return this.#explained(async () => {
      await this.#handle.sync();
      await this.#handle.close();
    });
  }

  /** A symbolic link stays, and the file that it points to is replaced. */
  publish(path: string): Promise<void> {
    return this.#explained(async () =>
      rename(this.#stagedPath, await realpath(path).catch(() => path)),
    );
  }

  /** Removes what was not published. */
  async discard(): Promise<void> {
    await this.#handle.close().catch(() => undefined);
    unstage(this.#stagedPath);
  }

  #explained(work: () => Promise<void>): Promise<void> {
    return work().catch((error) => Promise.reject(writeFailure(error, this.#shownPath)));
  }
}

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

async function writeStream(path: string, chunks: Chunks): Promise<void> {
  if (path === STANDARD_STREAM || path === '/dev/stdout') {
    for await (const chunk of chunks) await print(chunk);
    return;
  }
  const explain = (error: unknown): Promise<never> => Promise.reject(writeFailure(error, path));
  const handle = await open(path, 'w').catch(explain);
  try {
    for await (const chunk of chunks) await handle.appendFile(chunk).catch(explain);
  } finally {
    await handle.close();
  }
}

/** Leaves a whole file or none. `-` is standard output. */
export async function writeOutput(path: string, chunks: Chunks, force = false): Promise<void> {
  await refuseOverwrite(path, force);
  if (await isStream(path)) return writeStream(path, chunks);
  const file = await StagedFile.beside(path);
  try {
    for await (const chunk of chunks) await file.write(chunk);
    await file.finish();
    await refuseOverwrite(path, force);
    await file.publish(path);
  } finally {
    await file.discard();
  }
}
