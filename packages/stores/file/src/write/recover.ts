import type { OpenOptions } from '@tidepet/log';
import { removeIfPresent, syncParent } from '../disk/disk.js';
import { fileError } from '../errors.js';
import { leftovers, pathIn, type Folder, type SegmentFile } from '../folder.js';
import { checkJoin, queryFor, readLogHeader, withListing } from '../read/listing.js';
import { framesIn, loadSegment, throwIfDamaged, type Segment } from '../read/segment.js';
import type { WriterSettings, WriterStart } from './fileWriter.js';
import { OpenSegment } from './openSegment.js';
import { sealSegment } from './seal.js';

function noticeCut({ fault, file }: Segment, { onWarning }: OpenOptions): void {
  if (fault === undefined) return;
  const { check = '', place } = fault.error;
  onWarning?.(file.isSealed ? fault.error : fileError('torn-tail-cut', check, place));
}

/** Brings a locked log to a clean end, whatever became of its last writer. */
export async function recover(
  folder: Folder,
  { sealQueue, reopenBelowFrames = 0 }: WriterSettings,
  options: OpenOptions,
): Promise<WriterStart> {
  const { disk } = folder;
  const { listing, header, tail } = await withListing(folder, async (listing) => {
    const header = await readLogHeader(folder, listing);
    const query = queryFor(listing, listing.segments.at(-1) as SegmentFile, header);
    return { listing, header, tail: await loadSegment(folder, query) };
  });
  throwIfDamaged(tail);
  checkJoin(folder, listing, tail);
  // The last writer may have died between a rename and its sync.
  await disk.syncDirectory(folder.path);
  await syncParent(disk, folder.path);
  for (const name of leftovers(listing)) await removeIfPresent(disk, pathIn(folder, name));

  const lastBlock = tail.blocks.at(-1);
  const lastTick = lastBlock && framesIn(tail, lastBlock).at(-1)?.tick;
  let current: OpenSegment | undefined;
  const isShort = tail.endPosition - tail.file.position < reopenBelowFrames;
  const isReopened = isShort && tail.file.isSealed && !tail.fault;
  if (lastBlock === undefined || isReopened) {
    current = await OpenSegment.create(folder, header, tail.file);
    if (tail.file.isSealed) await replaceSealedTwin(folder, tail, current);
  } else if (!tail.file.isSealed || tail.fault) {
    // A fresh copy is durable even if the file's bytes were only ever in the system's cache.
    await sealQueue.run(() => sealSegment(folder, header, tail, false));
  }
  noticeCut(tail, options);
  const unsealed = listing.segments.slice(0, -1).filter(({ isSealed }) => !isSealed);
  const end = { nextPosition: tail.endPosition, lastTick: lastTick ?? tail.file.tick };
  return { header, end, current, unsealed, isResumed: end.nextPosition > 0 && !isReopened };
}

/** The sealed file is the one that counts until it is removed, so a crash here loses nothing. */
async function replaceSealedTwin(folder: Folder, twin: Segment, open: OpenSegment): Promise<void> {
  try {
    const frames = twin.blocks.flatMap((block) => framesIn(twin, block));
    if (frames.length > 0) await open.appendBlock(frames, twin.file.position);
    await folder.disk.removeFile(pathIn(folder, twin.file.name));
    await folder.disk.syncDirectory(folder.path);
  } catch (error) {
    await open.close();
    throw error;
  }
}
