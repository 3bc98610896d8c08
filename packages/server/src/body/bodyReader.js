import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { isRecord } from '@tidepet/core';
import { serverError } from '../errors.js';
const MIB = 1024 * 1024;
export const MAX_BODY_BYTES = 16 * MIB;
/** Of all the requests that have not been answered. */
export const MAX_WAITING_BYTES = 64 * MIB;
/** Charged for each request, so that the same limit bounds their number. */
const REQUEST_BYTES = 8 * 1024;
const gunzipAsync = promisify(gunzip);
function tooLarge(limitBytes) {
    const check = `A body may hold ${limitBytes} bytes, before and after decompression.`;
    return serverError('body-too-large', check);
}
function isGzipped({ headers }) {
    const encoding = headers['content-encoding']?.trim().toLowerCase() || 'identity';
    if (encoding === 'identity')
        return false;
    if (encoding === 'gzip' || encoding === 'x-gzip')
        return true;
    throw serverError('unsupported-body', 'Content-Encoding must be gzip, or left out.');
}
async function decompress(bytes, limitBytes) {
    try {
        return await gunzipAsync(bytes, { maxOutputLength: limitBytes });
    }
    catch (error) {
        if (isRecord(error) && error.code === 'ERR_BUFFER_TOO_LARGE')
            throw tooLarge(limitBytes);
        throw serverError('malformed-body', 'It is not whole, valid gzip.');
    }
}
/** What `admit` throws ends the reading. The rest is drained, so that the client sees the answer. */
function collect(incoming, admit) {
    return new Promise((resolve, reject) => {
        const chunks = [];
        const onCut = () => reject(serverError('malformed-body', 'It was cut short.'));
        const onData = (chunk) => {
            try {
                admit(chunk.length);
                chunks.push(chunk);
            }
            catch (error) {
                incoming.off('data', onData);
                reject(error);
            }
        };
        if (incoming.destroyed)
            onCut();
        incoming.on('data', onData).on('error', onCut);
        incoming.on('end', () => resolve(Buffer.concat(chunks)));
    });
}
/** Reads request bodies, within a limit for each and one for all that are in hand. */
export class BodyReader {
    #waitingBytes = 0;
    /** The body counts as waiting until `use` is done. */
    async with(incoming, limitBytes, use) {
        if (Number(incoming.headers['content-length']) > limitBytes)
            throw tooLarge(limitBytes);
        const needsGunzip = isGzipped(incoming);
        let heldBytes = 0;
        let readBytes = 0;
        const hold = (bytes) => {
            if (this.#waitingBytes + bytes > MAX_WAITING_BYTES) {
                throw serverError('server-busy', `Requests in hand may hold ${MAX_WAITING_BYTES} bytes.`);
            }
            this.#waitingBytes += bytes;
            heldBytes += bytes;
        };
        try {
            hold(REQUEST_BYTES);
            const raw = await collect(incoming, (bytes) => {
                readBytes += bytes;
                if (readBytes > limitBytes)
                    throw tooLarge(limitBytes);
                hold(bytes);
            });
            if (!needsGunzip)
                return await use(raw);
            const body = await decompress(raw, limitBytes);
            hold(body.length);
            return await use(body);
        }
        finally {
            this.#waitingBytes -= heldBytes;
        }
    }
}
