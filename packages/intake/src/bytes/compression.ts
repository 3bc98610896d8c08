import { PetError } from '@tidepet/core';
import { Gunzip } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { inputError } from '../errors.js';
import { checkWholeSize, joinBytes } from './bytes.js';
import type { InputBudget } from './inputBudget.js';
import { ZstdWindow } from './zstdWindow.js';

/** Small slices keep what one of them can expand to within bounds. */
const SLICE_BYTES = 16 * 1024;
/** fzstd moves its whole window for each block, so a block counts as at least this share of it. */
const WINDOW_SHARE = 1 / 64;

function methodOf(head: Uint8Array): 'gzip' | 'zstd' | undefined {
  const startsWith = (...magic: number[]): boolean => magic.every((byte, at) => head[at] === byte);
  if (startsWith(0x1f, 0x8b, 0x08)) return 'gzip';
  return startsWith(0x28, 0xb5, 0x2f, 0xfd) ? 'zstd' : undefined;
}

export function isCompressed(head: Uint8Array): boolean {
  return methodOf(head) !== undefined;
}

/** Returns a function that expands each chunk in turn. Call it with no chunk at the end. */
function createExpander(
  head: Uint8Array,
  onExpanded: (byteCount: number) => void,
  onSlice?: (byteCount: number) => void,
): (chunk?: Uint8Array) => Generator<Uint8Array, void> {
  const method = methodOf(head);
  const zstdWindow = method === 'zstd' ? new ZstdWindow() : undefined;
  const parts: Uint8Array[] = [];
  let byteCount = 0;
  const onData = (part: Uint8Array): void => {
    checkWholeSize((byteCount += part.length));
    onExpanded(Math.max(part.length, (zstdWindow?.byteCount ?? 0) * WINDOW_SHARE));
    parts.push(part);
  };
  const stream = method === 'gzip' ? new Gunzip(onData) : new Unzstd(onData);

  function push(slice: Uint8Array, isLast: boolean): Uint8Array[] {
    byteCount = 0;
    onSlice?.(slice.length);
    zstdWindow?.push(slice);
    try {
      stream.push(slice, isLast);
    } catch (error) {
      if (error instanceof PetError) throw error;
      throw inputError('damaged-input', `Its ${method} data cannot be expanded.`);
    }
    return parts.splice(0);
  }

  return function* (chunk) {
    if (chunk === undefined) return yield* push(new Uint8Array(), true);
    for (let offset = 0; offset < chunk.length; offset += SLICE_BYTES) {
      yield* push(new Uint8Array(chunk.subarray(offset, offset + SLICE_BYTES)), false);
    }
  };
}

export async function* decompress(
  head: Uint8Array,
  chunks: AsyncIterable<Uint8Array>,
  budget: InputBudget,
): AsyncGenerator<Uint8Array, void> {
  const expand = createExpander(
    head,
    (byteCount) => budget.spend('expandedBytes', byteCount),
    (byteCount) => (budget.storedBytes += byteCount),
  );
  for await (const chunk of chunks) yield* expand(chunk);
  yield* expand();
}

/** Bytes that are not compressed are returned as they are. `onExpanded` throws to set a limit. */
export function decompressWhole(
  bytes: Uint8Array,
  onExpanded: (byteCount: number) => void,
): Uint8Array {
  if (!isCompressed(bytes)) return bytes;
  let total = 0;
  const expand = createExpander(bytes, (byteCount) => {
    checkWholeSize((total += byteCount));
    onExpanded(byteCount);
  });
  return joinBytes([...expand(bytes), ...expand()]);
}
