import { inputError } from '../errors.js';
import type { InputBudget } from './inputBudget.js';

/** A chunk may be overwritten once the next is asked for, so whoever keeps one copies it. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const MIB = 1024 * 1024;
/** For what must be held at once: a recording, a binary file, a line or a JSON value. */
export const MAX_WHOLE_BYTES = 256 * MIB;
const HEAD_BYTES = 4096;

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0] as Uint8Array;
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export function checkWholeSize(byteCount: number): void {
  if (byteCount <= MAX_WHOLE_BYTES) return;
  const check = `A recording, a binary file or one record may hold ${MAX_WHOLE_BYTES / MIB} MiB.`;
  throw inputError('input-too-large', check);
}

export async function allBytes(chunks: Chunks): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of chunks) {
    checkWholeSize((byteCount += chunk.length));
    parts.push(new Uint8Array(chunk));
  }
  return joinBytes(parts);
}

export interface PeekedBytes {
  readonly head: Uint8Array;
  /** All of it, the head included. */
  readonly chunks: AsyncIterable<Uint8Array>;
}

/** A file that is being read, with what it may still cost. */
export interface OpenedBytes extends PeekedBytes {
  readonly budget: InputBudget;
}

/** The caller closes `chunks`' source if it stops before reading them. */
export async function peek(chunks: AsyncGenerator<Uint8Array, void>): Promise<PeekedBytes> {
  const parts: Uint8Array[] = [];
  for (let byteCount = 0; byteCount < HEAD_BYTES;) {
    const { done, value } = await chunks.next();
    if (done) break;
    parts.push(new Uint8Array(value));
    byteCount += value.length;
  }
  const start = joinBytes(parts);
  async function* all(): AsyncGenerator<Uint8Array, void> {
    yield start;
    yield* chunks;
  }
  return { head: start.subarray(0, HEAD_BYTES), chunks: all() };
}
