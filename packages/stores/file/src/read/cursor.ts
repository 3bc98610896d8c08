import { logError, type LogHeader, type StoredFrame } from '@tidepet/log';
import { fileError } from '../errors.js';
import type { Folder, Listing, SegmentFile } from '../folder.js';
import { checkJoin, listAgain, listLog, missingSegment, queryFor } from './listing.js';
import {
  framesIn,
  loadGrowth,
  loadSegment,
  throwIfDamaged,
  type Fault,
  type Segment,
} from './segment.js';

/** A place in a log, from which to read on. It holds one segment at a time. */
export class Cursor {
  readonly #folder: Folder;
  readonly #header: LogHeader;
  #position: number | undefined;
  #segment: Segment | undefined;

  constructor(folder: Folder, header: LogHeader, position: number | undefined) {
    this.#folder = folder;
    this.#header = header;
    this.#position = position;
  }

  /** What is wrong with the end of the log, as last read. */
  get tailFault(): Fault | undefined {
    return this.#segment?.fault;
  }

  /** The frames from here to the log's present end, a block at a time. */
  async *readToEnd(): AsyncGenerator<StoredFrame[], void> {
    for (let listing = await listLog(this.#folder); ;) {
      try {
        return yield* this.#readListed(listing);
      } catch (error) {
        listing = await listAgain(this.#folder, listing, error);
      }
    }
  }

  async *#readListed(listing: Listing): AsyncGenerator<StoredFrame[], void> {
    const { segments } = listing;
    for (let index = this.#firstIndex(listing); index < segments.length; index++) {
      const segment = await this.#load(listing, segments[index] as SegmentFile);
      for (const block of segment.blocks) {
        const seenCount = (this.#position ?? block.position) - block.position;
        if (seenCount >= block.count) continue;
        const frames = framesIn(segment, block);
        this.#position = block.position + block.count;
        yield seenCount > 0 ? frames.slice(seenCount) : frames;
      }
      this.#segment = { ...segment, blocks: [] };
      throwIfDamaged(segment);
      checkJoin(this.#folder, listing, segment, segments[index + 1]);
    }
  }

  #firstIndex({ segments, startPosition }: Listing): number {
    const position = this.#position ?? startPosition;
    if (position < startPosition) {
      const place = { log: this.#folder.path, position };
      throw logError('history-trimmed', `The log now starts at position ${startPosition}.`, place);
    }
    const wanted = Math.max(startPosition, this.#segment?.file.position ?? position);
    const nearest = segments.findLast((file) => file.position <= wanted);
    if (nearest === undefined) throw missingSegment(this.#folder, startPosition, segments[0]);
    return segments.findIndex((file) => file.position === nearest.position);
  }

  async #load(listing: Listing, file: SegmentFile): Promise<Segment> {
    const query = queryFor(listing, file, this.#header);
    const earlier = this.#segment;
    if (earlier?.file.position !== file.position) return loadSegment(this.#folder, query);
    const segment = await loadGrowth(this.#folder, query, earlier);
    if (segment.endPosition >= earlier.endPosition || segment.fault?.kind === 'damage') {
      return segment;
    }
    const check = `Frames from position ${segment.endPosition} were read, and are gone.`;
    throw fileError('log-rewound', check, segment.place);
  }
}
