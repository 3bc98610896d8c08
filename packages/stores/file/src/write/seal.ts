import type { LogHeader, StoredFrame } from '@tidepet/log';
import { removeIfPresent, writeSynced } from '../disk/disk.js';
import { pathIn, segmentName, type Folder } from '../folder.js';
import { encodeCompressedBlock, encodeSeal, payloadBytes } from '../format/block.js';
import { encodeSegmentHeader } from '../format/segmentHeader.js';
import { framesIn, type Segment } from '../read/segment.js';

const MAX_BLOCK_BYTES = 128 * 1024;
const MIN_BLOCK_BYTES = 1024;
/** Damage costs a whole block, so even a small segment is cut into several. */
const BLOCKS_PER_SMALL_SEGMENT = 12;
/** The least that a frame adds to its payload's table. */
const TABLE_BYTES_PER_FRAME = 2;

/** The frames of each sealed block. Only one block's are unpacked at a time, to spare the heap. */
function* regroup(segment: Segment, changed?: StoredFrame): Generator<StoredFrame[]> {
  const totalBytes = segment.blocks.reduce((sum, block) => sum + payloadBytes(block), 0);
  const shareBytes = Math.max(MIN_BLOCK_BYTES, totalBytes / BLOCKS_PER_SMALL_SEGMENT);
  const targetBytes = Math.min(MAX_BLOCK_BYTES, shareBytes);
  let group: StoredFrame[] = [];
  let groupBytes = 0;
  for (const block of segment.blocks) {
    for (const frame of framesIn(segment, block)) {
      group.push(frame.position === changed?.position ? changed : frame);
      groupBytes += frame.bytes.length + TABLE_BYTES_PER_FRAME;
      // The first frame has a block to itself: it may be the origin, which every reader needs.
      if (groupBytes < targetBytes && frame.position > segment.file.position) continue;
      yield group;
      group = [];
      groupBytes = 0;
    }
  }
  if (group.length > 0) yield group;
}

async function compressBlocks(segment: Segment, changed?: StoredFrame): Promise<Buffer[]> {
  const blocks: Buffer[] = [];
  for (const frames of regroup(segment, changed)) {
    blocks.push(await encodeCompressedBlock(frames, (frames[0] as StoredFrame).position));
  }
  return blocks;
}

/** Puts a sealed copy of the segment's sound blocks in its place. A crash leaves one or both. */
export async function sealSegment(
  folder: Folder,
  header: LogHeader,
  segment: Segment,
  hasNext: boolean,
  changedFrame?: StoredFrame,
): Promise<void> {
  const { disk } = folder;
  const { file } = segment;
  const temporaryPath = pathIn(folder, segmentName(file, 'tmp'));
  const bytes = Buffer.concat([
    encodeSegmentHeader(header, file.position, file.tick),
    ...(await compressBlocks(segment, changedFrame)),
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
