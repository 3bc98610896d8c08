import { systemCodeOf, TICKS_PER_SECOND } from '@tidepet/core';
import {
  endAfterAppend,
  logError,
  type LogEnd,
  type LogFrame,
  type LogHeader,
  type StoreWriter,
} from '@tidepet/log';
import { SerialQueue } from '@tidepet/plugin-api';
import { writeSynced, type DiskLock } from '../disk/disk.js';
import { explainDiskError, ignoring } from '../errors.js';
import { pathIn, resumeName, type Folder, type SegmentFile } from '../folder.js';
import { loadSegment } from '../read/segment.js';
import { vanished } from './fence.js';
import { OpenSegment } from './openSegment.js';
import { sealSegment } from './seal.js';

export const DEFAULT_SEGMENT_BYTES = 1024 * 1024;

/** A quiet log would take years to fill a segment, and could never be trimmed. */
const SEGMENT_TICKS = 6 * 3600 * TICKS_PER_SECOND;
/** How far a segment may outgrow its size while it waits for a checkpoint. */
const OVERGROWTH_BYTES = 16 * 1024 * 1024;
const MAX_COMMIT_BYTES = 1024 * 1024;

export interface WriterSettings {
  readonly segmentBytes: number;
  /** Shared by a store's writers, so that only one segment is in memory at a time. */
  readonly sealQueue: SerialQueue;
  /** A writer goes on in a sealed last segment that has fewer frames than this. */
  readonly reopenBelowFrames?: number;
}

/** A locked log, as a writer takes it over. */
export interface WriterStart {
  readonly header: LogHeader;
  readonly end: LogEnd;
  /** An empty segment to go on in. */
  readonly current?: OpenSegment | undefined;
  /** Earlier segments that are whole, and wait to be sealed. */
  readonly unsealed?: readonly SegmentFile[];
  readonly isResumed?: boolean;
}

export class FileWriter implements StoreWriter {
  readonly header: LogHeader;
  readonly #folder: Folder;
  readonly #lock: DiskLock;
  readonly #settings: WriterSettings;
  readonly #appends = new SerialQueue();
  /** Those whose sealing failed; closing tries them again. */
  readonly #unsealed: SegmentFile[] = [];
  #end: LogEnd;
  #current: OpenSegment | undefined;
  #sealing: Promise<unknown> = Promise.resolve();
  #needsResumeMark: boolean;
  #failure: unknown;
  #closing: Promise<void> | undefined;

  constructor(folder: Folder, lock: DiskLock, settings: WriterSettings, start: WriterStart) {
    this.header = start.header;
    this.#folder = folder;
    this.#lock = lock;
    this.#settings = settings;
    this.#end = start.end;
    this.#current = start.current;
    this.#needsResumeMark = start.isResumed ?? false;
    for (const file of start.unsealed ?? []) this.#sealLater(file);
  }

  get nextPosition(): number {
    return this.#end.nextPosition;
  }

  async append(frames: readonly LogFrame[], expectedPosition: number): Promise<void> {
    const log = this.#folder.path;
    if (this.#closing) throw logError('log-closed', 'Its writer was closed.', { log });
    return this.#appends.run(async () => {
      if (this.#failure) throw this.#failure as Error;
      const end = endAfterAppend(this.#end, frames, expectedPosition, log);
      try {
        await this.#write(frames, expectedPosition);
      } catch (error) {
        // After a failed sync, a later one can succeed without having saved the same bytes.
        this.#failure = this.#explain(error);
        throw this.#failure;
      }
      this.#end = end;
    });
  }

  close(): Promise<void> {
    const finish = (): Promise<void> => this.#finish().finally(() => this.#lock.release());
    this.#closing ??= this.#appends.run(finish).catch((error: unknown) => {
      throw this.#explain(error);
    });
    return this.#closing;
  }

  #explain(error: unknown): unknown {
    if (systemCodeOf(error) === 'ENOENT') return vanished(this.#folder, error);
    return explainDiskError(error, this.#folder.path);
  }

  async #write(frames: readonly LogFrame[], firstPosition: number): Promise<void> {
    for (let start = 0; start < frames.length;) {
      const position = firstPosition + start;
      const tick = frames[start - 1]?.tick ?? this.#end.lastTick;
      const segment = await this.#segmentFor(frames[start] as LogFrame, { position, tick });
      if (this.#needsResumeMark) await this.#markResume(position);
      const end = this.#endOfBlock(segment, frames, start);
      await segment.appendBlock(frames.slice(start, end), position);
      start = end;
    }
  }

  /** The last seal may say that nothing follows, so only this shows if the new segment is lost. */
  async #markResume(position: number): Promise<void> {
    const folder = this.#folder;
    await writeSynced(folder.disk, pathIn(folder, resumeName(position)), new Uint8Array());
    await folder.disk.syncDirectory(folder.path);
    this.#needsResumeMark = false;
  }

  #startsSegment({ kind, tick }: LogFrame, sizeBytes: number, firstTick: number): boolean {
    const { segmentBytes } = this.#settings;
    if (kind === 'events') return sizeBytes >= segmentBytes + OVERGROWTH_BYTES;
    return sizeBytes >= segmentBytes || tick - firstTick >= SEGMENT_TICKS;
  }

  #endOfBlock(segment: OpenSegment, frames: readonly LogFrame[], start: number): number {
    const first = frames[start] as LogFrame;
    const firstTick = segment.firstTick ?? first.tick;
    let blockBytes = first.bytes.length;
    for (let index = start + 1; index < frames.length; index++) {
      const frame = frames[index] as LogFrame;
      const sizeBytes = segment.sizeBytes + blockBytes;
      if (blockBytes >= MAX_COMMIT_BYTES || this.#startsSegment(frame, sizeBytes, firstTick)) {
        return index;
      }
      blockBytes += frame.bytes.length;
    }
    return frames.length;
  }

  async #segmentFor(
    frame: LogFrame,
    start: Pick<SegmentFile, 'position' | 'tick'>,
  ): Promise<OpenSegment> {
    const old = this.#current;
    if (old && old.firstTick === undefined) return old;
    if (old && !this.#startsSegment(frame, old.sizeBytes, old.firstTick ?? 0)) return old;
    this.#current = await OpenSegment.create(this.#folder, this.header, start);
    if (old) {
      const isInPlace = await old.isInPlace().finally(() => old.close());
      if (!isInPlace) throw vanished(this.#folder);
      this.#sealLater(old.file);
    }
    return this.#current;
  }

  /** No append waits for compression: the frames are already safe in the open file. */
  #sealLater(file: SegmentFile): void {
    this.#sealing = this.#seal(file, true).catch(() => this.#unsealed.push(file));
  }

  #seal(file: SegmentFile, hasNext: boolean): Promise<void> {
    return this.#settings.sealQueue.run(async () => {
      const segment = await loadSegment(this.#folder, { file, isLast: false, log: this.header });
      if (segment.fault) throw segment.fault.error;
      await sealSegment(this.#folder, this.header, segment, hasNext);
    });
  }

  async #finish(): Promise<void> {
    const tail = this.#current;
    await this.#sealing;
    const isInPlace = tail && (await tail.isInPlace().finally(() => tail.close()));
    if (this.#failure) return;
    if (isInPlace === false) throw vanished(this.#folder);
    for (const file of this.#unsealed) await this.#seal(file, true).catch(ignoring('ENOENT'));
    if (tail?.firstTick !== undefined) await this.#seal(tail.file, false);
  }
}
