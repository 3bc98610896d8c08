import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { isRecord, type PetError } from '@tidepet/core';
import { SerialQueue } from '@tidepet/plugin-api';
import { serverError } from '../errors.js';

const MIB = 1024 * 1024;
export const MAX_BODY_BYTES = 16 * MIB;
/** Of all the requests that have not been answered. */
export const MAX_WAITING_BYTES = 64 * MIB;
/** Charged for each request, so that the same limit bounds their number. */
const REQUEST_BYTES = 8 * 1024;
/** A body that expands to more is large, and waits for its turn to be expanded. */
const SMALL_BODY_BYTES = 256 * 1024;
/** Large bodies may not fill this last part, so that hooks still get through. */
const RESERVED_BYTES = 8 * MIB;

const gunzipAsync = promisify(gunzip);

function tooLarge(limitBytes: number): PetError {
  const check = `A body may hold ${limitBytes} bytes, before and after decompression.`;
  return serverError('body-too-large', check);
}

function isGzipped({ headers }: IncomingMessage): boolean {
  const encoding = headers['content-encoding']?.trim().toLowerCase() || 'identity';
  if (encoding === 'identity') return false;
  if (encoding === 'gzip' || encoding === 'x-gzip') return true;
  throw serverError('unsupported-body', 'Content-Encoding must be gzip, or left out.');
}

/** Undefined if it expands to more than the limit. */
async function decompress(bytes: Buffer, limitBytes: number): Promise<Buffer | undefined> {
  try {
    return await gunzipAsync(bytes, { maxOutputLength: limitBytes });
  } catch (error) {
    if (isRecord(error) && error.code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw serverError('malformed-body', 'It is not whole, valid gzip.');
  }
}

/** What `admit` throws ends the reading. The rest is drained, so that the client sees the answer. */
function collect(incoming: IncomingMessage, admit: (bytes: number) => void): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const onCut = (): void => reject(serverError('malformed-body', 'It was cut short.'));
    const onData = (chunk: Buffer): void => {
      try {
        admit(chunk.length);
        chunks.push(chunk);
      } catch (error) {
        incoming.off('data', onData);
        reject(error);
      }
    };
    if (incoming.destroyed) onCut();
    incoming.on('data', onData).on('error', onCut);
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
  });
}

/** Reads request bodies, within a limit for each and one for all that are in hand. */
export class BodyReader {
  /** Expanded side by side, many small requests would hold far more than the limit. */
  readonly #expansions = new SerialQueue();
  #waitingBytes = 0;

  /** The body counts as waiting until `use` is done. */
  async with<Result>(
    incoming: IncomingMessage,
    limitBytes: number,
    use: (body: Buffer) => Promise<Result>,
  ): Promise<Result> {
    if (Number(incoming.headers['content-length']) > limitBytes) throw tooLarge(limitBytes);
    const needsGunzip = isGzipped(incoming);
    let heldBytes = 0;
    let readBytes = 0;
    const hold = (bytes: number): void => {
      const reservedBytes = heldBytes + bytes > SMALL_BODY_BYTES ? RESERVED_BYTES : 0;
      if (this.#waitingBytes + bytes > MAX_WAITING_BYTES - reservedBytes) {
        throw serverError('server-busy', `Requests in hand may hold ${MAX_WAITING_BYTES} bytes.`);
      }
      this.#waitingBytes += bytes;
      heldBytes += bytes;
    };
    try {
      hold(REQUEST_BYTES);
      const raw = await collect(incoming, (bytes) => {
        readBytes += bytes;
        if (readBytes > limitBytes) throw tooLarge(limitBytes);
        hold(bytes);
      });
      if (!needsGunzip) return await use(raw);
      const body =
        (await decompress(raw, Math.min(limitBytes, SMALL_BODY_BYTES))) ??
        (await this.#expansions.run(() => decompress(raw, limitBytes)));
      if (body === undefined) throw tooLarge(limitBytes);
      hold(body.length);
      return await use(body);
    } finally {
      this.#waitingBytes -= heldBytes;
    }
  }
}
