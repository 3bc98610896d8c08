import { checkFormatVersion } from '@tidepet/log';
import { fileError } from '../errors.js';
import { pathIn } from '../folder.js';
import { BLOCK_TYPES, decodeBlock, findBlock, fitsRest, isSeal, parseBlock, soundPayload, } from '../format/block.js';
import { parseSegmentHeader } from '../format/segmentHeader.js';
const STOPS = {
    short: 'The file ends partway through.',
    bad: 'A header fails its checksum.',
    payload: 'A block fails its checksum.',
    position: 'A block is not the one that should come next.',
    trailing: 'There are bytes after the seal.',
};
export async function readBytes(folder, name, offset = 0, maxBytes) {
    const bytes = await folder.disk.read(pathIn(folder, name), offset, maxBytes);
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
function scanBlocks(bytes, scan, isSealed) {
    while (scan.offset < bytes.length) {
        if (scan.seal)
            return 'trailing';
        const block = parseBlock(bytes, scan.offset);
        if (block === 'bad' && fitsRest(bytes, scan.offset))
            return 'payload';
        if (typeof block === 'string')
            return block;
        if (block.position !== scan.position)
            return 'position';
        const mayBeTorn = !isSealed && block.endOffset === bytes.length;
        if (mayBeTorn && !soundPayload(block))
            return 'payload';
        if (isSeal(block))
            scan.seal = block;
        else
            scan.blocks.push(block);
        scan.offset = block.endOffset;
        scan.position += block.count;
    }
    return isSealed && !scan.seal ? 'short' : undefined;
}
/** Each block is synced before the next is written, so nothing sound follows a torn one. */
function classify(stop, isFollowed, query, place) {
    const { isSealed } = query.file;
    const check = STOPS[stop];
    if (query.isLast && !isFollowed) {
        if (isSealed && stop === 'short') {
            return { kind: 'doubtful', error: fileError('segment-cut-short', check, place) };
        }
        if (!isSealed && stop !== 'position' && stop !== 'trailing') {
            const kind = stop === 'payload' ? 'doubtful' : 'torn';
            return { kind, error: fileError('torn-tail', check, place) };
        }
    }
    return { kind: 'damage', error: fileError('segment-damaged', check, place) };
}
function checkBelonging(header, { file, log }, place) {
    checkFormatVersion(header, place);
    if (log && (header.logId !== log.logId || header.codec !== log.codec)) {
        const check = "Its log id differs from that of the log's first segment.";
        throw fileError('segment-foreign', check, { ...place, offset: 0 });
    }
    if (header.position !== file.position || header.tick !== file.tick) {
        const check = `Its header says that it starts at position ${header.position}, tick ${header.tick}.`;
        throw fileError('segment-misplaced', check, { ...place, offset: 0 });
    }
}
function toSegment({ bytes, scan, query }, { header, place, baseOffset }) {
    const endOffset = baseOffset + scan.offset;
    const isFollowed = () => findBlock(bytes, scan.offset + 1) !== undefined;
    const isHeaderInDoubt = scan.stop === 'bad' || header === undefined;
    return {
        file: query.file,
        place,
        header,
        blocks: scan.blocks,
        baseOffset,
        endOffset,
        endPosition: scan.position,
        hasNext: scan.seal?.type === BLOCK_TYPES.sealBeforeNext,
        fault: scan.stop &&
            classify(scan.stop, isHeaderInDoubt && isFollowed(), query, { ...place, offset: endOffset }),
    };
}
export async function loadSegment(folder, query) {
    const { file } = query;
    const place = { log: folder.path, segment: file.name };
    const bytes = await readBytes(folder, file.name);
    const scan = { blocks: [], offset: 0, position: file.position };
    const parsed = parseSegmentHeader(bytes);
    if (typeof parsed === 'string') {
        scan.stop = parsed;
        return toSegment({ bytes, scan, query }, { header: undefined, place, baseOffset: 0 });
    }
    checkBelonging(parsed.header, query, place);
    scan.offset = parsed.endOffset;
    scan.stop = scanBlocks(bytes, scan, file.isSealed);
    return toSegment({ bytes, scan, query }, { header: parsed.header, place, baseOffset: 0 });
}
/** Loads only the blocks that were added since `earlier` was read. */
export async function loadGrowth(folder, query, earlier) {
    const { file, header, place, endOffset, endPosition, fault } = earlier;
    if (file.name !== query.file.name || fault)
        return loadSegment(folder, query);
    if (file.isSealed)
        return { ...earlier, blocks: [] };
    const bytes = await readBytes(folder, file.name, endOffset);
    const scan = { blocks: [], offset: 0, position: endPosition };
    scan.stop = scanBlocks(bytes, scan, false);
    return toSegment({ bytes, scan, query }, { header, place, baseOffset: endOffset });
}
export function framesIn(segment, block) {
    const frames = decodeBlock(block);
    if (frames !== undefined)
        return frames;
    const offset = segment.baseOffset + block.offset;
    throw fileError('segment-damaged', STOPS.payload, { ...segment.place, offset });
}
export function throwIfDamaged({ fault }) {
    if (fault?.kind === 'damage')
        throw fault.error;
}
