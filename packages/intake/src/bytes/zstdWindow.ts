import { inputError } from '../errors.js';
import { MIB } from './bytes.js';

/** The `zstd` command too refuses a larger window, unless it is told otherwise. */
const MAX_WINDOW_BYTES = 128 * MIB;
const FRAME_MAGIC = 0xfd2fb528;
const RLE_BLOCK = 1;

/** A step of the walk asks for a little-endian number of so many bytes, or passes over them. */
type Step = { readonly readBytes: number } | { readonly skipBytes: number };
type Walk<Result> = Generator<Step, Result, number>;

/** RFC 8878, section 3.1.1.1. */
function* walkFrameHeader(): Walk<{ windowBytes: number; checksumBytes: number }> {
  const flags = yield { readBytes: 1 };
  const isSingleSegment = (flags & 0x20) !== 0;
  const descriptor = yield { readBytes: isSingleSegment ? 0 : 1 };
  yield { skipBytes: [0, 1, 2, 4][flags & 3] ?? 0 };
  const sizeBytes = flags >> 6 === 0 ? Number(isSingleSegment) : 1 << (flags >> 6);
  const contentBytes = (yield { readBytes: sizeBytes }) + (sizeBytes === 2 ? 256 : 0);
  const declaredBytes = 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  return { windowBytes: isSingleSegment ? contentBytes : declaredBytes, checksumBytes: flags & 4 };
}

function* walkBlocks(): Walk<void> {
  for (let isLast = false; !isLast;) {
    const header = yield { readBytes: 3 };
    isLast = (header & 1) === 1;
    yield { skipBytes: ((header >> 1) & 3) === RLE_BLOCK ? 1 : header >> 3 };
  }
}

/**
 * Reads the window that each frame of a zstd stream declares. fzstd allocates a window of any size,
 * and has no way to ask for it or limit it. Damage is left for fzstd to report.
 */
export class ZstdWindow {
  /** The largest so far. */
  byteCount = 0;
  readonly #walk = this.#walkFrames();
  #step = this.#walk.next().value;
  #takenBytes = 0;
  #value = 0;

  /** Give it each chunk before the decoder has it. It throws if a window is too large. */
  push(chunk: Uint8Array): void {
    for (let offset = 0; ;) {
      const step = this.#step;
      const wantedBytes = 'readBytes' in step ? step.readBytes : step.skipBytes;
      const part = chunk.subarray(offset, offset + wantedBytes - this.#takenBytes);
      if ('readBytes' in step) {
        part.forEach((byte, at) => (this.#value += byte * 256 ** (this.#takenBytes + at)));
      }
      offset += part.length;
      this.#takenBytes += part.length;
      if (this.#takenBytes < wantedBytes) return;
      this.#step = this.#walk.next(this.#value).value;
      this.#takenBytes = this.#value = 0;
    }
  }

  *#walkFrames(): Walk<never> {
    for (;;) {
      if ((yield { readBytes: 4 }) !== FRAME_MAGIC) {
        // The only other kind is a skippable frame, which states its length.
        yield { skipBytes: yield { readBytes: 4 } };
        continue;
      }
      const { windowBytes, checksumBytes } = yield* walkFrameHeader();
      if (windowBytes > MAX_WINDOW_BYTES) {
        throw inputError('input-too-large', 'Its zstd window is over 128 MiB. Expand it first.');
      }
      this.byteCount = Math.max(this.byteCount, windowBytes);
      yield* walkBlocks();
      yield { skipBytes: checksumBytes };
    }
  }
}
