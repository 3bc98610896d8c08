import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, brotliDecompressSync, constants, crc32, } from 'node:zlib';
import { packFrames, unpackFrames } from './payload.js';
export const BLOCK_TYPES = { plain: 1, brotli: 2, seal: 3, sealBeforeNext: 4 };
const MARKER = Buffer.from('\xF0BLK', 'latin1');
const AT = {
    type: 4,
    position: 5,
    count: 11,
    checkpointTick: 15,
    length: 21,
    payloadChecksum: 25,
    headerChecksum: 29,
    payload: 33,
};
const WIDE_BYTES = 6;
const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;
/** Below this, handing the work to another thread costs more than doing it. */
const COMPRESS_INLINE_BYTES = 16 * 1024;
const BROTLI_OPTIONS = {
    params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 18 },
    chunkSize: 64 * 1024,
};
function withHeader(bytes, type, position, frames) {
    const checkpointTick = frames.find(({ kind }) => kind === 'checkpoint')?.tick ?? -1;
    bytes.set(MARKER);
    bytes[AT.type] = type;
    bytes.writeUIntLE(position, AT.position, WIDE_BYTES);
    bytes.writeUInt32LE(frames.length, AT.count);
    bytes.writeUIntLE(checkpointTick + 1, AT.checkpointTick, WIDE_BYTES);
    bytes.writeUInt32LE(bytes.length - AT.payload, AT.length);
    bytes.writeUInt32LE(crc32(bytes.subarray(AT.payload)), AT.payloadChecksum);
    bytes.writeUInt32LE(crc32(bytes.subarray(0, AT.headerChecksum)), AT.headerChecksum);
    return bytes;
}
export function encodePlainBlock(frames, position) {
    return withHeader(packFrames(frames, AT.payload), BLOCK_TYPES.plain, position, frames);
}
/** The block stays plain if compression gains nothing. */
export async function encodeCompressedBlock(frames, position) {
    const payload = packFrames(frames, 0);
    const compressed = payload.length < COMPRESS_INLINE_BYTES
        ? brotliCompressSync(payload, BROTLI_OPTIONS)
        : await promisify(brotliCompress)(payload, BROTLI_OPTIONS);
    if (compressed.length >= payload.length)
        return encodePlainBlock(frames, position);
    const bytes = Buffer.concat([Buffer.alloc(AT.payload), compressed]);
    return withHeader(bytes, BLOCK_TYPES.brotli, position, frames);
}
export function encodeSeal(endPosition, hasNext) {
    const type = hasNext ? BLOCK_TYPES.sealBeforeNext : BLOCK_TYPES.seal;
    return withHeader(Buffer.alloc(AT.payload), type, endPosition, []);
}
export function isSeal({ type }) {
    return type === BLOCK_TYPES.seal || type === BLOCK_TYPES.sealBeforeNext;
}
export function payloadBytes({ offset, endOffset }) {
    return endOffset - offset - AT.payload;
}
/** `short` means that the bytes end before the block does. */
export function parseBlock(source, offset) {
    if (offset + AT.payload > source.length)
        return 'short';
    const header = new Uint8Array(source.buffer, source.byteOffset + offset, AT.headerChecksum);
    if (crc32(header) !== source.readUInt32LE(offset + AT.headerChecksum))
        return 'bad';
    const endOffset = offset + AT.payload + source.readUInt32LE(offset + AT.length);
    if (endOffset > source.length)
        return 'short';
    const storedTick = source.readUIntLE(offset + AT.checkpointTick, WIDE_BYTES);
    return {
        source,
        offset,
        endOffset,
        type: source.readUInt8(offset + AT.type),
        position: source.readUIntLE(offset + AT.position, WIDE_BYTES),
        count: source.readUInt32LE(offset + AT.count),
        checkpointTick: storedTick === 0 ? Infinity : storedTick - 1,
    };
}
/** True if a header that fails its checksum still describes all the bytes after it. */
export function fitsRest(source, offset) {
    const rest = source.subarray(offset + AT.payload);
    if (rest.length === 0)
        return false;
    const hasLength = rest.length === source.readUInt32LE(offset + AT.length);
    return hasLength || crc32(rest) === source.readUInt32LE(offset + AT.payloadChecksum);
}
/** The first block at or after `offset` whose header is sound. */
export function findBlock(source, offset) {
    for (let at = source.indexOf(MARKER, offset); at !== -1; at = source.indexOf(MARKER, at + 1)) {
        const block = parseBlock(source, at);
        if (typeof block === 'object')
            return block;
    }
    return undefined;
}
/** Undefined if the payload fails its checksum. */
export function soundPayload({ source, offset, endOffset }) {
    const payload = source.subarray(offset + AT.payload, endOffset);
    return crc32(payload) === source.readUInt32LE(offset + AT.payloadChecksum) ? payload : undefined;
}
function decompress(payload) {
    try {
        const { chunkSize } = BROTLI_OPTIONS;
        return brotliDecompressSync(payload, { chunkSize, maxOutputLength: MAX_UNPACKED_BYTES });
    }
    catch {
        return undefined;
    }
}
/** Undefined if the block is damaged. */
export function decodeBlock(block) {
    const stored = soundPayload(block);
    const payload = stored && block.type === BLOCK_TYPES.brotli ? decompress(stored) : stored;
    return payload && unpackFrames(payload, block.position, block.count);
}
