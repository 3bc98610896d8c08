import { systemCodeOf } from '@tidepet/core';
import { checkFormatVersion, type LogHeader } from '@tidepet/log';
import { fileError } from '../errors.js';
import { segmentFiles, type Folder, type Listing, type SegmentFile } from '../folder.js';
import {
  MAX_HEADER_BYTES,
  parseSegmentHeader,
  type SegmentHeader,
} from '../format/segmentHeader.js';
import { withListing } from './listing.js';
import { readBytes } from './segment.js';

interface Candidate {
  readonly file: SegmentFile;
  readonly header: SegmentHeader | undefined;
}

export interface Survey {
  /** That of the log which most segments belong to; undefined if no header is sound. */
  readonly header: LogHeader | undefined;
  /** In the order that their headers give, whatever their names. */
  readonly files: readonly SegmentFile[];
  readonly foreign: readonly SegmentFile[];
  readonly startPosition: number;
  readonly resumePosition: number;
}

function commonestHeader(candidates: readonly Candidate[]): LogHeader | undefined {
  const counts = new Map<string, number>();
  let [commonest, highest]: [LogHeader | undefined, number] = [undefined, 0];
  for (const { header } of candidates) {
    if (header === undefined) continue;
    const count = (counts.get(header.logId) ?? 0) + 1;
    counts.set(header.logId, count);
    if (count > highest) [commonest, highest] = [header, count];
  }
  return commonest;
}

export async function survey(folder: Folder, listing: Listing): Promise<Survey> {
  const { names, startPosition, resumePosition } = listing;
  const candidates: Candidate[] = [];
  for (const file of segmentFiles(names)) {
    const parsed = parseSegmentHeader(await readBytes(folder, file.name, 0, MAX_HEADER_BYTES));
    candidates.push({ file, header: typeof parsed === 'string' ? undefined : parsed.header });
  }
  const header = commonestHeader(candidates);
  if (header) checkFormatVersion(header, { log: folder.path });
  const isOwn = (found: Candidate): boolean =>
    !found.header || found.header.logId === header?.logId;
  const files = candidates
    .filter(isOwn)
    .map((found) => ({ ...found.file, position: found.header?.position ?? found.file.position }))
    .filter(({ position }) => position >= startPosition)
    .sort((left, right) => left.position - right.position);
  const foreign = candidates.filter((found) => !isOwn(found)).map(({ file }) => file);
  return { header, files, foreign, startPosition, resumePosition };
}

/** A reader takes the first segment's word for which log this is, and that may be the stranger. */
export async function blameMinority(folder: Folder, error: unknown): Promise<unknown> {
  if (systemCodeOf(error) !== 'segment-foreign') return error;
  const found = await withListing(folder, (listing) => survey(folder, listing)).catch(
    () => undefined,
  );
  const [file] = found?.foreign ?? [];
  if (file === undefined) return error;
  const place = { log: folder.path, segment: file.name, offset: 0 };
  return fileError('segment-foreign', 'Its log id differs from that of the other segments.', place);
}
