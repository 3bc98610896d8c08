import type { LogHeader, OpenOptions, ReadOptions, StoredFrame, StoreReader } from '@tidepet/log';
import { explainDiskError, onDisk } from '../errors.js';
import type { Folder, Listing } from '../folder.js';
import { Changes } from './changes.js';
import { Cursor } from './cursor.js';
import { queryFor, readLogHeader, withListing } from './listing.js';
import { framesIn, loadSegment, throwIfDamaged, type Fault } from './segment.js';
import { blameMinority } from './survey.js';

/** It holds no file open between calls, and changes nothing. */
class FileReader implements StoreReader {
  readonly header: LogHeader;
  readonly #folder: Folder;
  readonly #closing = new AbortController();
  #onWarning: OpenOptions['onWarning'];

  constructor(folder: Folder, header: LogHeader, { onWarning }: OpenOptions) {
    this.header = header;
    this.#folder = folder;
    this.#onWarning = onWarning;
  }

  async *read(options: ReadOptions = {}): AsyncGenerator<StoredFrame[]> {
    const isStopped = (): boolean => this.#closing.signal.aborted || !!options.signal?.aborted;
    const cursor = new Cursor(this.#folder, this.header, options.fromPosition);
    const changes = options.follow ? this.#watch(options.signal) : undefined;
    try {
      while (!isStopped()) {
        for await (const frames of cursor.readToEnd()) {
          if (isStopped()) return;
          yield frames;
        }
        this.#reportTail(cursor.tailFault, options);
        if (changes === undefined) return;
        await changes.next();
      }
    } catch (error) {
      throw explainDiskError(await blameMinority(this.#folder, error), this.#folder.path);
    } finally {
      changes?.close();
    }
  }

  findCheckpoint(tick: number, beforePosition = Infinity): Promise<StoredFrame | undefined> {
    return onDisk(this.#folder.path, () =>
      withListing(this.#folder, (listing) => this.#search(listing, tick, beforePosition)),
    );
  }

  async close(): Promise<void> {
    this.#closing.abort();
  }

  #watch(signal: AbortSignal | undefined): Changes {
    return new Changes(this.#folder, [this.#closing.signal, ...(signal ? [signal] : [])]);
  }

  #reportTail(fault: Fault | undefined, { follow, strict }: ReadOptions): void {
    // To a follower, a torn tail is a write that is under way.
    if (fault === undefined || (follow && fault.kind === 'torn')) return;
    if (strict && fault.kind === 'doubtful') throw fault.error;
    this.#onWarning?.(fault.error);
    this.#onWarning = undefined;
  }

  async #search(listing: Listing, tick: number, before: number): Promise<StoredFrame | undefined> {
    const isWanted = (frame: StoredFrame): boolean =>
      frame.kind === 'checkpoint' && frame.tick <= tick && frame.position < before;
    const files = listing.segments.filter((file) => file.tick <= tick && file.position < before);
    for (const file of files.reverse()) {
      const segment = await loadSegment(this.#folder, queryFor(listing, file, this.header));
      if (segment.header === undefined) throwIfDamaged(segment);
      for (const block of segment.blocks.toReversed()) {
        const hasCheckpoint = block.checkpointTick !== Infinity && block.checkpointTick <= tick;
        if (!hasCheckpoint || block.position >= before) continue;
        const frame = framesIn(segment, block).findLast(isWanted);
        if (frame !== undefined) return frame;
      }
    }
    return undefined;
  }
}

export async function openFileReader(folder: Folder, options: OpenOptions): Promise<StoreReader> {
  const header = await withListing(folder, (listing) => readLogHeader(folder, listing));
  return new FileReader(folder, header, options);
}
