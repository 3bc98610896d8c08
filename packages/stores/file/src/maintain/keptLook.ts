import { PetError, type FactEvent } from '@tidepet/core';
import { decodeFrame, type Codec, type LogHeader, type StoredFrame } from '@tidepet/log';
import { lookFact } from '@tidepet/plugin-api';
import type { Folder, Listing, SegmentFile } from '../folder.js';
import { queryFor } from '../read/listing.js';
import { framesIn, loadSegment, type Segment } from '../read/segment.js';
import { sealSegment } from '../write/seal.js';

export interface ListedLog {
  readonly folder: Folder;
  readonly listing: Listing;
  readonly header: LogHeader;
  readonly codec: Codec;
}

function load({ folder, listing, header }: ListedLog, file: SegmentFile): Promise<Segment> {
  return loadSegment(folder, queryFor(listing, file, header));
}

function* eventFrames(segment: Segment): Generator<StoredFrame> {
  for (const block of segment.blocks) {
    yield* framesIn(segment, block).filter(({ kind }) => kind === 'events');
  }
}

/** One fact that says all that the look facts before a segment did. */
async function lookBefore(log: ListedLog, first: SegmentFile): Promise<FactEvent | undefined> {
  let look: FactEvent | undefined;
  for (const file of log.listing.segments.filter(({ position }) => position < first.position)) {
    try {
      for (const frame of eventFrames(await load(log, file))) {
        const events = await decodeFrame(log.codec, frame, log.folder.path);
        for (const fact of events.filter((event) => lookFact.is(event))) {
          look = { ...fact, data: { ...look?.data, ...fact.data } };
        }
      }
    } catch (error) {
      // This may be the very damage that the trim is to drop.
      if (!(error instanceof PetError)) throw error;
    }
  }
  return look;
}

/**
 * Gives the step that lets a log start at `first` with its look: the look is said again in the
 * first frame of events that stays. Undefined if only a writer may change that frame's segment.
 */
export async function planKeptLook(
  log: ListedLog,
  first: SegmentFile,
): Promise<(() => Promise<void>) | undefined> {
  const { folder, listing, header, codec } = log;
  const look = await lookBefore(log, first);
  if (look === undefined) return async () => undefined;
  for (const file of listing.segments.filter(({ position }) => position >= first.position)) {
    const segment = await load(log, file);
    if (!file.isSealed || segment.fault) return undefined;
    const [frame] = eventFrames(segment);
    if (frame === undefined) continue;
    const bytes = await codec.encode([look, ...(await decodeFrame(codec, frame, folder.path))]);
    return () => sealSegment(folder, header, segment, segment.hasNext, { ...frame, bytes });
  }
  return undefined;
}
