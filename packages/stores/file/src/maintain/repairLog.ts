import { resolve } from 'node:path';
import { PetError, WorldFold, type LogEvent, type PetIdentity } from '@tidepet/core';
import { codecFor, decodeFrame, type Codec, type StoredFrame } from '@tidepet/log';
import { nodeDisk } from '../disk/nodeDisk.js';
import { fileError, onDisk } from '../errors.js';
import type { Folder } from '../folder.js';
import { withListing } from '../read/listing.js';
import { survey, type Survey } from '../read/survey.js';
import { salvageFrames, type Loss } from './salvageFrames.js';
import { writeLogAtomically } from './writeLogAtomically.js';

const UNKNOWN_PET: PetIdentity = {
  expressionVersion: 2,
  wild: false,
  format: 'unknown',
  timing: 'recorded',
  labels: {},
};

export interface RepairOptions {
  /** The damaged log's folder. It is only read. */
  readonly path: string;
  /** The new log's folder. It keeps the old one's codec. */
  readonly outPath: string;
  readonly codecs: readonly Codec[];
  readonly replace?: boolean | undefined;
  /** Aborting it leaves no new log. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: { eventCount: number; tick: number }) => void) | undefined;
}

export interface RepairResult {
  /** The events of the new log, other than checkpoints. */
  readonly eventCount: number;
  readonly losses: readonly Loss[];
}

interface Damaged {
  readonly folder: Folder;
  readonly found: Survey;
}

/** A newer writer's data is not damage. */
function isBadData(error: unknown): error is PetError {
  return error instanceof PetError && error.code !== 'log-too-new';
}

/** It has none if it is bad data. */
function eventsIn(codec: Codec, frame: StoredFrame): Promise<LogEvent[]> {
  return decodeFrame(codec, frame, '').catch((error: unknown) => {
    if (isBadData(error)) return [];
    throw error;
  });
}

function nothingToSalvage({ path }: Folder): PetError {
  return fileError('nothing-to-salvage', 'No loaded codec can read any frame.', { log: path });
}

/** With no sound header, the codec is whichever can read a frame. */
async function findCodec({ folder, found }: Damaged, codecs: readonly Codec[]): Promise<Codec> {
  if (found.header) return codecFor(found.header, codecs, { log: folder.path });
  for await (const frame of salvageFrames(folder, found, () => undefined)) {
    for (const codec of codecs) {
      if ((await eventsIn(codec, frame)).length > 0) return codec;
    }
  }
  throw nothingToSalvage(folder);
}

/** Every checkpoint repeats what the birth said of the pet. */
async function findIdentity({ folder, found }: Damaged, codec: Codec): Promise<PetIdentity> {
  for await (const frame of salvageFrames(folder, found, () => undefined)) {
    const [event] = frame.kind === 'checkpoint' ? await eventsIn(codec, frame) : [];
    if (event?.type === 'checkpoint') return event.pet;
  }
  return UNKNOWN_PET;
}

class Salvage {
  readonly losses: Loss[] = [];
  eventCount = 0;
  readonly #damaged: Damaged;
  readonly #codec: Codec;
  #fold: WorldFold | undefined;
  #firstFailure: PetError | undefined;

  constructor(damaged: Damaged, codec: Codec) {
    this.#damaged = damaged;
    this.#codec = codec;
  }

  async *batches(onProgress: RepairOptions['onProgress']): AsyncGenerator<LogEvent[]> {
    const { folder, found } = this.#damaged;
    for await (const frame of salvageFrames(folder, found, (loss) => this.losses.push(loss))) {
      const events = await this.#decode(frame);
      if (!events?.length) continue;
      const batch = this.#fold ? this.#inOrder(events, frame) : await this.#begin(events, frame);
      this.eventCount += batch.filter(({ type }) => type !== 'checkpoint').length;
      onProgress?.({ eventCount: this.eventCount, tick: frame.tick });
      yield batch;
    }
    if (this.#fold === undefined) throw this.#firstFailure ?? nothingToSalvage(folder);
  }

  /** The frame has passed its checksums, so the fault may be the codec's, such as a missing key. */
  async #decode(frame: StoredFrame): Promise<LogEvent[] | undefined> {
    try {
      return await decodeFrame(this.#codec, frame, this.#damaged.folder.path);
    } catch (error) {
      if (!isBadData(error)) throw error;
      if (error.code === 'codec-failed') this.#firstFailure ??= error;
      // A checkpoint is a cache, and is made afresh.
      if (frame.kind === 'checkpoint') return undefined;
      this.#lose(frame, `A frame does not decode. ${error.check ?? error.message}`);
      return undefined;
    }
  }

  async #begin(events: LogEvent[], frame: StoredFrame): Promise<LogEvent[]> {
    const [first, ...rest] = events;
    if (first?.type === 'birth' || first?.type === 'checkpoint') {
      this.#fold = new WorldFold(first);
      return [first, ...this.#inOrder(rest, frame)];
    }
    const pet = await findIdentity(this.#damaged, this.#codec);
    this.losses.push({ reason: "The log's origin is lost, so a birth was made up for it." });
    return this.#begin([{ type: 'birth', pet }, ...events], frame);
  }

  #inOrder(events: LogEvent[], frame: StoredFrame): LogEvent[] {
    const kept = events.filter((event) => {
      try {
        this.#fold?.apply(event);
        return true;
      } catch (error) {
        if (isBadData(error)) return false;
        throw error;
      }
    });
    const lostCount = events.length - kept.length;
    if (lostCount > 0) this.#lose(frame, `Events out of order were left out: ${lostCount}.`);
    return kept;
  }

  #lose({ position, tick }: StoredFrame, reason: string): void {
    this.losses.push({ reason, position, frameCount: 1, fromTick: tick, toTick: tick });
  }
}

/** Writes all that can be saved from a log into a new one, and lists what could not be. */
export function repairLog(options: RepairOptions): Promise<RepairResult> {
  const folder = { disk: nodeDisk, path: resolve(options.path) };
  return onDisk(folder.path, async () => {
    const found = await withListing(folder, (listing) => survey(folder, listing));
    const damaged = { folder, found };
    const codec = await findCodec(damaged, options.codecs);
    const salvage = new Salvage(damaged, codec);
    const events = salvage.batches(options.onProgress);
    const { outPath, replace, signal } = options;
    await writeLogAtomically({ path: outPath, codec, events, replace, signal });
    return { eventCount: salvage.eventCount, losses: salvage.losses };
  });
}
