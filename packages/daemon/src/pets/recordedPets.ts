import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PetError, TouchKind } from '@tidepet/core';
import type { Codec, Store, StoreReader } from '@tidepet/log';
import type { Plugin, UsageOptions } from '@tidepet/plugin-api';
import type { Activity, Presence } from '@tidepet/projections';
import type { LiveRecorder } from '@tidepet/recorder';
import { serverError, type PetDirectory } from '@tidepet/server';
import { createFileStore } from '@tidepet/store-file';
import { from, mergeMap, lastValueFrom } from 'rxjs';
import { asPetError } from '../errors.js';
import { NotedBoard } from './notedBoard.js';
import { PetRecording } from './petRecording.js';
import { readActivity } from './readActivity.js';
import { isAbsent, unreadableStatus } from './unreadable.js';

const SWEEP_MS = 1000;
/** A pet that has been quiet for this long gives up its place when there is no other. */
const EVICTABLE_MS = 10_000;
const SCANS_AT_ONCE = 4;

export interface RecordedPetsOptions extends UsageOptions {
  readonly directory: string;
  readonly notesDirectory: string;
  readonly salt: Uint8Array;
  /** For new logs. */
  readonly codec: Codec;
  readonly codecs: readonly Codec[];
  readonly plugins: readonly Plugin[];
  readonly labels: Readonly<Record<string, string>>;
  readonly maxLivePets: number;
  readonly idleMs: number;
  readonly onNotice: (notice: PetError) => void;
  readonly onClosed?: (name: string) => void;
  readonly onOpened?: (name: string) => void;
  /** Awaited before a pet is deleted. */
  readonly onRemoving?: (name: string) => Promise<void>;
}

/** The pets of the daemon's folder. One is live while it has work, and otherwise only listed. */
export class RecordedPets extends NotedBoard implements PetDirectory {
  readonly ready: Promise<void>;
  readonly store: Store;
  readonly #options: RecordedPetsOptions;
  readonly #live = new Map<string, PetRecording>();
  /** A log is opened again only after what is under way here. These never reject. */
  readonly #closing = new Map<string, Promise<void>>();
  #sweeping: NodeJS.Timeout | undefined;
  #isStopping = false;
  #failureCount = 0;

  constructor(options: RecordedPetsOptions) {
    super(options.notesDirectory, options.onNotice);
    this.#options = options;
    this.store = createFileStore({ directory: options.directory });
    this.ready = this.#scan().catch((error) => options.onNotice(asPetError(error)));
  }

  openReader(name: string): Promise<StoreReader> {
    return this.store.openReader(name);
  }

  /** Makes all these pets live, or none of them. `format` is for those that are new. */
  admit(names: readonly string[], format: string): PetRecording[] {
    if (this.#isStopping) throw serverError('server-stopping');
    this.#makeRoom(names);
    return names.map((name) => this.#live.get(name) ?? this.#open(name, format));
  }

  /** After a failed write the pet is closed, so that the next request starts afresh. */
  async write(pet: PetRecording, action: (recorder: LiveRecorder) => unknown): Promise<void> {
    try {
      await pet.use(action);
    } catch (error) {
      void this.#close(pet);
      const { message, check = '', remedy } = asPetError(error);
      throw serverError('not-stored', [message, check, remedy].filter(Boolean).join(' '));
    }
  }

  async touch(name: string, kind: TouchKind, x: number, y: number): Promise<void> {
    for (const pet of this.admit([name], this.get(name)?.format ?? 'unknown')) {
      await this.write(pet, (recorder) => recorder.touch(kind, x, y));
    }
  }

  /** Ends a pet's log, if that is open. */
  async end(name: string): Promise<void> {
    const pet = this.#live.get(name);
    if (pet !== undefined) await this.#close(pet);
  }

  async remove(name: string): Promise<void> {
    await this.#options.onRemoving?.(name);
    void this.end(name);
    const removing = Promise.resolve(this.#closing.get(name)).then(async () => {
      await rm(join(this.#options.directory, name), { recursive: true, force: true });
      this.takeDown(name);
    });
    await this.#holdLog(name, removing);
    await removing;
  }

  /** Ends every open log, and counts those that could not be ended. */
  async close(): Promise<{ closedPets: number; failedPets: number }> {
    this.#isStopping = true;
    this.#failureCount = 0;
    const pets = [...this.#live.values()];
    for (const pet of pets) void this.#close(pet);
    await this.ready;
    await Promise.all(this.#closing.values());
    await this.notes.saved();
    return { closedPets: pets.length, failedPets: this.#failureCount };
  }

  #makeRoom(names: readonly string[]): void {
    const { maxLivePets } = this.#options;
    const newCount = names.filter((name) => !this.#live.has(name)).length;
    const excess = this.#live.size + newCount - maxLivePets;
    if (newCount === 0 || excess <= 0) return;
    const check = `At most ${maxLivePets} pets may be live at once; see --max-pets.`;
    if (names.length > maxLivePets) throw serverError('body-too-large', check);
    const wanted = new Set(names);
    const quiet = [...this.#live.values()].filter(
      (pet) => pet.idleMs >= EVICTABLE_MS && !wanted.has(pet.name),
    );
    if (quiet.length < excess) throw serverError('server-busy', check);
    quiet.sort((left, right) => right.idleMs - left.idleMs);
    for (const pet of quiet.slice(0, excess)) void this.#close(pet);
  }

  #open(name: string, format: string, plugins = this.#options.plugins): PetRecording {
    const { salt, codec, codecs, labels, usage, prices, onOpened } = this.#options;
    const onNotice = (notice: PetError): void => {
      this.#options.onNotice(notice);
      // A bucket's write can fail with no request in hand. This empty write closes the pet
      // if so, and the next request opens it afresh instead of failing.
      this.write(pet, () => undefined).catch(() => undefined);
    };
    const onStatus = (...shown: [Activity, Presence]): void => this.show(name, ...shown);
    const log = { store: this.store, name, codec, resumeCodecs: codecs, usage, prices };
    const pet: PetRecording = new PetRecording(
      { ...log, salt, labels, format, plugins, onNotice, onStatus },
      this.#closing.get(name),
    );
    this.#live.set(name, pet);
    this.#sweeping ??= setInterval(() => this.#sweep(), SWEEP_MS);
    onOpened?.(name);
    return pet;
  }

  async #close(pet: PetRecording): Promise<void> {
    const { name } = pet;
    if (this.#live.get(name) !== pet) return;
    this.#live.delete(name);
    if (this.#live.size === 0) {
      clearInterval(this.#sweeping);
      this.#sweeping = undefined;
    }
    const closing = pet.close().catch((error) => this.#noteFailure(name, asPetError(error)));
    await this.#holdLog(
      name,
      closing.then(() => (this.#live.has(name) ? undefined : this.#options.onClosed?.(name))),
    );
  }

  async #holdLog(name: string, until: Promise<void>): Promise<void> {
    const held = until.catch(() => undefined);
    this.#closing.set(name, held);
    await held;
    if (this.#closing.get(name) === held) this.#closing.delete(name);
  }

  #noteFailure(name: string, error: PetError): void {
    this.#failureCount++;
    const status = unreadableStatus(name, error);
    if (this.get(name)?.caption !== status.caption) this.#options.onNotice(error);
    this.post(status);
  }

  #sweep(): void {
    const { idleMs } = this.#options;
    for (const pet of [...this.#live.values()]) {
      if (pet.idleMs > idleMs) void this.#close(pet);
      else pet.publish();
    }
  }

  async #scan(): Promise<void> {
    const scans$ = from(await this.store.list()).pipe(
      mergeMap((name) => this.#takeOver(name), SCANS_AT_ONCE),
    );
    await lastValueFrom(scans$, { defaultValue: undefined });
  }

  /** Lists a log that was there at the start, and ends it if its writer was killed. */
  async #takeOver(name: string): Promise<void> {
    const isSettled = (): boolean =>
      this.#isStopping || this.#live.has(name) || this.#closing.has(name) || !!this.get(name);
    if (isSettled()) return;
    try {
      const { codecs } = this.#options;
      const activity = (await readActivity({ store: this.store, name, codecs })).fold.state;
      if (isSettled()) return;
      const canTouch = activity.pet.timing === 'arrival';
      // It is opened only to be ended, so plugins have nothing to react to.
      if (canTouch && !activity.isEnded)
        await this.#close(this.#open(name, activity.pet.format, []));
      else this.show(name, activity, { isWorking: false, canTouch });
    } catch (error) {
      const problem = asPetError(error);
      if (!isAbsent(problem) && !isSettled()) this.#noteFailure(name, problem);
    }
  }
}
