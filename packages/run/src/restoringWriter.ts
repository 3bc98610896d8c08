import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PetError, systemCodeOf } from '@tidepet/core';
import type { LogFrame, LogHeader, Store, StoreWriter } from '@tidepet/log';
import { SerialQueue } from '@tidepet/plugin-api';
import { removeLog } from '@tidepet/store-file';
import { concatMap, exhaustMap, filter, interval, pairwise, type Subscription } from 'rxjs';
import { FrameJournal } from './frameJournal.js';

const CHECK_MS = 400;

/** A new log in a folder. */
export interface LogFolder {
  readonly path: string;
  readonly store: Store;
  readonly name: string;
  readonly writer: StoreWriter;
}

/** While these are ignored, `git clean -fd`, `git stash -u` and `git add -A` leave the log alone. */
function ignoreText({ logId }: LogHeader): string {
  const patterns = ['/.gitignore', '/tidepet.lock', '/[0-9]*.open', '/[0-9]*.seg', '/[0-9]*.tmp'];
  return `# Tidepet removes this file when it has finished the log ${logId}.\n${patterns.join('\n')}\n`;
}

function ignoreFileOf({ path }: LogFolder): string {
  return join(path, '.gitignore');
}

async function holdsFrames({ store, name, writer }: LogFolder, count: number): Promise<boolean> {
  const reader = await store.openReader(name);
  try {
    let found = 0;
    for await (const frames of reader.read({ strict: true })) found += frames.length;
    return found === count && reader.header.logId === writer.header.logId;
  } finally {
    await reader.close();
  }
}

/** What is left of this same log makes way for its whole copy. */
async function removeRemains({ path, store, name, writer }: LogFolder): Promise<void> {
  const reader = await store.openReader(name);
  await reader.close();
  if (reader.header.logId === writer.header.logId) await removeLog(path);
}

/** Writes a log in a folder that the agent may delete, and writes it again if the agent does. */
export class RestoringWriter implements StoreWriter {
  readonly header: LogHeader;
  nextPosition = 0;
  readonly #createAgain: () => Promise<LogFolder>;
  readonly #steps = new SerialQueue();
  readonly #watching: Subscription;
  #folder: LogFolder;
  /** Undefined if the temporary folder cannot be written. The log then has no spare copy. */
  #journal: FrameJournal | undefined;
  #hasVanished = false;

  constructor(folder: LogFolder, createAgain: () => Promise<LogFolder>) {
    this.header = folder.writer.header;
    this.#folder = folder;
    this.#createAgain = createAgain;
    void this.#steps.run(async () => {
      await this.#hideFromGit();
      this.#journal = await FrameJournal.open().catch(() => undefined);
    });
    // A removal that is still under way would fail if the folder came back, so it looks twice.
    this.#watching = interval(CHECK_MS)
      .pipe(
        exhaustMap(() => this.#steps.run(() => this.#needsRestoring())),
        pairwise(),
        filter(([wasGone, isGone]) => wasGone && isGone),
        concatMap(() => this.#steps.run(() => this.#restore()).catch(() => undefined)),
      )
      .subscribe();
  }

  append(frames: readonly LogFrame[], expectedPosition: number): Promise<void> {
    return this.#steps.run(async () => {
      await this.#journal?.add(frames).catch(() => this.#dropJournal());
      await this.#folder.writer.append(frames, expectedPosition).catch(async (error) => {
        this.#hasVanished ||= error instanceof PetError && error.code === 'log-vanished';
        if (this.#journal !== undefined && (await this.#needsRestoring())) return;
        await this.#dropJournal();
        throw error;
      });
      this.nextPosition = expectedPosition + frames.length;
    });
  }

  close(): Promise<void> {
    this.#watching.unsubscribe();
    return this.#steps.run(() => this.#finish().finally(() => this.#dropJournal()));
  }

  async #finish(): Promise<void> {
    const [closing] = await Promise.allSettled([this.#closeFolder()]);
    const isWhole = await holdsFrames(this.#folder, this.nextPosition).catch(() => false);
    if (!isWhole && this.#journal !== undefined) {
      await this.#restore();
      return this.#closeFolder();
    }
    if (closing.status === 'rejected') throw closing.reason;
  }

  async #needsRestoring(): Promise<boolean> {
    return this.#hasVanished || this.#isGone();
  }

  async #isGone(): Promise<boolean> {
    const text = await readFile(ignoreFileOf(this.#folder), 'utf8').catch(() => undefined);
    return text !== ignoreText(this.header);
  }

  async #restore(): Promise<void> {
    if (this.#journal === undefined) return;
    await this.#closeFolder().catch(() => undefined);
    await removeRemains(this.#folder).catch(() => undefined);
    this.#folder = await this.#createAgain();
    this.#hasVanished = false;
    await this.#hideFromGit();
    const { writer } = this.#folder;
    for await (const frames of this.#journal.batches()) {
      await writer.append(frames, writer.nextPosition);
    }
  }

  async #hideFromGit(): Promise<void> {
    const writing = writeFile(ignoreFileOf(this.#folder), ignoreText(this.header), { flag: 'wx' });
    // Without that file to look for, only the check at the end can tell that the log is gone.
    await writing.catch(
      (error) => systemCodeOf(error) === 'ENOENT' || this.#watching.unsubscribe(),
    );
  }

  async #closeFolder(): Promise<void> {
    if (!(await this.#isGone())) await rm(ignoreFileOf(this.#folder), { force: true });
    await this.#folder.writer.close();
  }

  async #dropJournal(): Promise<void> {
    const journal = this.#journal;
    this.#journal = undefined;
    await journal?.close();
  }
}
