import { systemCodeOf, type PetError } from '@tidepet/core';
import { logError, type LogHeader } from '@tidepet/log';
import { fileError } from '../errors.js';
import {
  holdsLog,
  isLogData,
  isUnfinished,
  listFolder,
  type Folder,
  type Listing,
  type SegmentFile,
} from '../folder.js';
import { logHeaderOf } from '../format/segmentHeader.js';
import { loadSegment, throwIfDamaged, type Segment, type SegmentQuery } from './segment.js';

export async function listLog(folder: Folder): Promise<Listing> {
  const listing = await listFolder(folder);
  const place = { log: folder.path };
  if (!holdsLog(listing)) {
    const check = listing ? 'The folder has no segments.' : 'There is no such folder.';
    throw logError('log-not-found', check, place);
  }
  if (!isUnfinished(listing)) return listing;
  throw logError('log-empty', 'The command that writes it has not finished.', place);
}

/**
 * Sealing and trimming move files under a reader. So a file is only missing if the folder looks
 * the same a second time; otherwise this gives the new listing, to try again with.
 */
export async function listAgain(folder: Folder, stale: Listing, error: unknown): Promise<Listing> {
  if (!['ENOENT', 'segment-missing', 'log-empty'].includes(systemCodeOf(error) ?? '')) throw error;
  const fresh = await listLog(folder);
  const namesOf = ({ names }: Listing): string => names.filter(isLogData).sort().join();
  if (namesOf(fresh) === namesOf(stale)) throw error;
  return fresh;
}

export async function withListing<Result>(
  folder: Folder,
  use: (listing: Listing) => Promise<Result>,
): Promise<Result> {
  for (let listing = await listLog(folder); ;) {
    try {
      return await use(listing);
    } catch (error) {
      listing = await listAgain(folder, listing, error);
    }
  }
}

export function queryFor(listing: Listing, file: SegmentFile, log?: LogHeader): SegmentQuery {
  return { file, isLast: file === listing.segments.at(-1), log };
}

/** A log's header is that of its first segment. */
export async function readLogHeader(folder: Folder, listing: Listing): Promise<LogHeader> {
  const [file] = listing.segments;
  if (file !== undefined) {
    const segment = await loadSegment(folder, queryFor(listing, file));
    if (segment.header) return logHeaderOf(segment.header);
    throwIfDamaged(segment);
  }
  const place = { log: folder.path, segment: file?.name };
  throw logError('log-empty', 'It has no segment with a whole header.', place);
}

export function missingSegment(folder: Folder, position: number, next?: SegmentFile): PetError {
  const check = next
    ? `No segment holds positions ${position} to ${next.position - 1}.`
    : `The log went on at position ${position}, but no segment starts there.`;
  return fileError('segment-missing', check, { log: folder.path, position, before: next?.name });
}

/** Checks that the next segment starts where this one ends, or that the log may end there. */
export function checkJoin(
  folder: Folder,
  listing: Listing,
  segment: Segment,
  next?: SegmentFile,
): void {
  const { endPosition } = segment;
  const hasNext = segment.hasNext || listing.resumePosition > segment.file.position;
  if (next ? next.position > endPosition : hasNext) throw missingSegment(folder, endPosition, next);
  if (next && next.position < endPosition) {
    const check = `It overlaps ${segment.file.name}, which ends at position ${endPosition - 1}.`;
    throw fileError('segment-misplaced', check, {
      log: folder.path,
      segment: next.name,
      offset: 0,
    });
  }
}
