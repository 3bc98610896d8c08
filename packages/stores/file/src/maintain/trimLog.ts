import { resolve } from 'node:path';
import { PetError } from '@tidepet/core';
import { codecFor, decodeFrame, type Codec } from '@tidepet/log';
import { removeIfPresent, writeSynced, type Disk } from '../disk/disk.js';
import { nodeDisk } from '../disk/nodeDisk.js';
import { ignoring, onDisk } from '../errors.js';
import {
  isLogData,
  pathIn,
  startName,
  type Folder,
  type Listing,
  type SegmentFile,
} from '../folder.js';
import { queryFor, readLogHeader, withListing } from '../read/listing.js';
import { framesIn, loadSegment, type SegmentQuery } from '../read/segment.js';
import { survey } from '../read/survey.js';
import { planKeptLook } from './keptLook.js';

const START_TEXT = 'This Tidepet log was trimmed. It starts at the position in this name.\n';

export interface TrimOptions {
  /** The log's folder. */
  readonly path: string;
  /** Everything from this tick on is kept, and as little before it as whole segments allow. */
  readonly beforeTick: number;
  /** The new origin is decoded before anything is removed. */
  readonly codecs: readonly Codec[];
  /** Changes nothing, and says what would be removed. */
  readonly isDryRun?: boolean | undefined;
  readonly disk?: Disk | undefined;
}

export interface TrimResult {
  readonly removedSegments: number;
  readonly keptSegments: number;
  /** The tick of the log's new origin; undefined if nothing was removed. */
  readonly originTick: number | undefined;
  /** The position of that origin's frame. */
  readonly originPosition?: number;
}

/** The tick of the checkpoint that a segment starts with, if a log could start there. */
async function originTickOf(
  folder: Folder,
  query: SegmentQuery,
  codec: Codec,
): Promise<number | undefined> {
  try {
    const segment = await loadSegment(folder, query);
    const [block] = segment.blocks;
    // The last block of the log's open tail may not be synced yet.
    const isDurable = query.file.isSealed || !query.isLast || segment.blocks.length > 1;
    const [frame] = block && isDurable ? framesIn(segment, block) : [];
    if (frame?.kind !== 'checkpoint') return undefined;
    await decodeFrame(codec, frame, folder.path);
    return frame.tick;
  } catch (error) {
    if (error instanceof PetError) return undefined;
    throw error;
  }
}

/** A segment that a writer has yet to seal must stay, and so must all after it. */
function candidates({ segments }: Listing, beforeTick: number): SegmentFile[] {
  const firstOpen = segments.findIndex(({ isSealed }) => !isSealed);
  const reachable = firstOpen === -1 ? segments : segments.slice(0, firstOpen + 1);
  return reachable.slice(1).filter(({ tick }) => tick <= beforeTick);
}

async function removeBefore(folder: Folder, { names }: Listing, position: number): Promise<void> {
  const old = names.filter((name) => isLogData(name) && Number.parseInt(name, 10) < position);
  if (old.length === 0) return;
  // The mark is durable before anything goes, so that a crash never looks like a lost segment.
  const mark = pathIn(folder, startName(position));
  await writeSynced(folder.disk, mark, Buffer.from(START_TEXT)).catch(ignoring('ENOSPC', 'EDQUOT'));
  // On a full disk an empty mark will do, but it must be there.
  await folder.disk.read(mark);
  await folder.disk.syncDirectory(folder.path);
  for (const name of old) await removeIfPresent(folder.disk, pathIn(folder, name));
  await folder.disk.syncDirectory(folder.path);
}

async function trim(folder: Folder, listing: Listing, options: TrimOptions): Promise<TrimResult> {
  const { segments } = listing;
  // The first segment may be the very damage that this trim is to drop.
  const header = (await survey(folder, listing)).header ?? (await readLogHeader(folder, listing));
  const codec = codecFor(header, options.codecs, { log: folder.path });
  for (const file of candidates(listing, options.beforeTick).reverse()) {
    const originTick = await originTickOf(folder, queryFor(listing, file, header), codec);
    if (originTick === undefined || originTick > options.beforeTick) continue;
    const keepLook = await planKeptLook({ folder, listing, header, codec }, file);
    if (keepLook === undefined) continue;
    if (!options.isDryRun) {
      await keepLook();
      await removeBefore(folder, listing, file.position);
    }
    const removedSegments = segments.indexOf(file);
    const keptSegments = segments.length - removedSegments;
    return { removedSegments, keptSegments, originTick, originPosition: file.position };
  }
  // An earlier trim may have been interrupted.
  if (!options.isDryRun) await removeBefore(folder, listing, listing.startPosition);
  return { removedSegments: 0, keptSegments: segments.length, originTick: undefined };
}

/** Drops old sealed segments, and keeps the look. It is safe beside a running writer, and across a crash. */
export function trimLog(options: TrimOptions): Promise<TrimResult> {
  const folder = { disk: options.disk ?? nodeDisk, path: resolve(options.path) };
  return onDisk(folder.path, () =>
    withListing(folder, (listing) => trim(folder, listing, options)),
  );
}
