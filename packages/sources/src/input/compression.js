import { PetError } from '@tidepet/core';
import { Gunzip } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { inputError } from '../errors.js';
import { checkWholeSize, joinBytes } from './bytes.js';
/** Small slices keep what one of them can expand to within bounds. */
const SLICE_BYTES = 16 * 1024;
function methodOf(head) {
    const startsWith = (...magic) => magic.every((byte, at) => head[at] === byte);
    if (startsWith(0x1f, 0x8b, 0x08))
        return 'gzip';
    return startsWith(0x28, 0xb5, 0x2f, 0xfd) ? 'zstd' : undefined;
}
export function isCompressed(head) {
    return methodOf(head) !== undefined;
}
/** Returns a function that expands each chunk in turn. Call it with no chunk at the end. */
function createExpander(head) {
    const method = methodOf(head);
    const parts = [];
    let byteCount = 0;
    const onData = (part) => {
        checkWholeSize((byteCount += part.length));
        parts.push(part);
    };
    const stream = method === 'gzip' ? new Gunzip(onData) : new Unzstd(onData);
    function push(slice, isLast) {
        byteCount = 0;
        try {
            stream.push(slice, isLast);
        }
        catch (error) {
            if (error instanceof PetError)
                throw error;
            throw inputError('damaged-input', `Its ${method} data cannot be expanded.`);
        }
        return parts.splice(0);
    }
    return function* (chunk) {
        if (chunk === undefined)
            return yield* push(new Uint8Array(), true);
        for (let offset = 0; offset < chunk.length; offset += SLICE_BYTES) {
            yield* push(new Uint8Array(chunk.subarray(offset, offset + SLICE_BYTES)), false);
        }
    };
}
export async function* decompress(head, chunks) {
    const expand = createExpander(head);
    for await (const chunk of chunks)
        yield* expand(chunk);
    yield* expand();
}
/** Bytes that are not compressed are returned as they are. */
export function decompressWhole(bytes) {
    if (!isCompressed(bytes))
        return bytes;
    const expand = createExpander(bytes);
    const parts = [];
    let byteCount = 0;
    for (const part of expand(bytes)) {
        checkWholeSize((byteCount += part.length));
        parts.push(part);
    }
    return joinBytes([...parts, ...expand()]);
}
