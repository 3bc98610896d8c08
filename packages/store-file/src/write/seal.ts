import type { LogHeader, StoredFrame } from '@tidepet/log';
import { removeIfPresent, writeSynced } from '../disk/disk.js';
import { pathIn, segmentName, type Folder } from '../folder.js';
import { encodeCompressedBlock, encodeSeal } from '../format/block.js';
import { countToFill } from '../format/payload.js';
import { encodeSegmentHeader } from '../format/segmentHeader.js';
import { framesIn, type Segment } from '../read/segment.js';

const MAX_BLOCK_BYTES = 128 * 1024;
const MIN_BLOCK_BYTES = 1024;
/** Damage costs a whole block, so even a small segment is cut into several. */
const BLOCKS_PER_SMALL_SEGMENT = 12;

async function compressBlocks(segment: Segment): Promise<Buffer[]> {
  const frames = segment.blocks.flatMap((block) => framesIn(segment, block));
  const totalBytes = frames.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const shareBytes = Math.max(MIN_BLOCK_BYTES, totalBytes / BLOCKS_PER_SMALL_SEGMENT);
  const blocks: Buffer[] = [];
  for (let start = 0; start < frames.length;) {
    // The first frame has a block to itself: it may be the origin, which every reader needs.
    const count =
      start === 0 ? 1 : countToFill(frames, start, Math.min(MAX_BLOCK_BYTES, shareBytes));
    const { position } = frames[start] as StoredFrame;
    blocks.push(await encodeCompressedBlock(frames.slice(start, start + count), position));
    start += count;
  }
  return blocks;
}

/** Puts a sealed copy of the segment's sound blocks in its place. A crash leaves one or both. */
export async function sealSegment(
  folder: Folder,
  header: LogHeader,
  segment: Segment,
  hasNext: boolean,
): Promise<void> {
  const { disk } = folder;
  const { file } = segment;
  const temporaryPath = pathIn(folder, segmentName(file, 'tmp'));
  const bytes = Buffer.concat([
    encodeSegmentHeader(header, file.position, file.tick),
    ...(await compressBlocks(segment)),
    encodeSeal(segment.endPosition, hasNext),
  ]);
  try {
    await writeSynced(disk, temporaryPath, bytes);
    await disk.rename(temporaryPath, pathIn(folder, segmentName(file, 'seg')));
  } catch (error) {
    await disk.removeFile(temporaryPath).catch(() => undefined);
    throw error;
  }
  await disk.syncDirectory(folder.path);
  await removeIfPresent(disk, pathIn(folder, segmentName(file, 'open')));
}
