import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { SpriteSheet } from '@tidepet/dots';
import { imageMeta } from 'image-meta';
import { invalidPack } from './errors.js';

const MAX_SIDE_PIXELS = 4096;

/** Node has it, though its types do not say so. */
declare const WebAssembly: { compile(code: Uint8Array): Promise<unknown> };

interface ImageHeader {
  readonly type: 'png' | 'webp';
  readonly width: number;
  readonly height: number;
}

function metaOf(bytes: Uint8Array): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}

/** Only the header is read, so that a huge image is refused before any of it is decoded. */
export function headerOf(bytes: Uint8Array): ImageHeader {
  const { type, width = 0, height = 0 } = metaOf(bytes.subarray(0, 64));
  if (type !== 'png' && type !== 'webp') throw invalidPack('The sheet must be a PNG or a WebP.');
  if (Math.max(width, height) <= MAX_SIDE_PIXELS) return { type, width, height };
  throw invalidPack(
    `The sheet is too large: ${width} by ${height} pixels, and a side may have ${MAX_SIDE_PIXELS}.`,
  );
}

let webpDecoder: Promise<(bytes: ArrayBuffer) => Promise<unknown>> | undefined;

/** Left to itself, the library would fetch its code, which Node cannot do from a file. */
async function loadWebpDecoder(): Promise<(bytes: ArrayBuffer) => Promise<unknown>> {
  const library = await import('@jsquash/webp/decode.js');
  const path = createRequire(import.meta.url).resolve('@jsquash/webp/codec/dec/webp_dec.wasm');
  await library.init(await WebAssembly.compile(await readFile(path)));
  return library.default;
}

async function decodeWebp(bytes: Uint8Array): Promise<Uint8Array | undefined> {
  const decode = await (webpDecoder ??= loadWebpDecoder());
  const decoding = decode(new Uint8Array(bytes).buffer) as Promise<{ data: Uint8ClampedArray }>;
  const data = (await decoding.catch(() => undefined))?.data;
  return data && new Uint8Array(data.buffer, data.byteOffset, data.length);
}

async function decodePng(bytes: Buffer): Promise<Uint8Array | undefined> {
  const { PNG } = await import('pngjs');
  try {
    return PNG.sync.read(bytes).data;
  } catch {
    return undefined;
  }
}

/** The sheet with its image decoded, as one that came as JSON needs before Node can draw it. */
export async function withPixels(sheet: SpriteSheet): Promise<SpriteSheet> {
  const { image, frame, tracks } = sheet;
  const bytes = Buffer.from(image.slice(image.indexOf(',') + 1), 'base64');
  const pixels = await (headerOf(bytes).type === 'png' ? decodePng(bytes) : decodeWebp(bytes));
  if (pixels?.length !== frame.width * frame.columns * frame.height * frame.rows * 4) {
    throw invalidPack('The sheet is damaged, or is not a still image.');
  }
  // A property that is not enumerable stays out of JSON.
  return Object.defineProperty({ image, frame, tracks }, 'pixels', { value: pixels });
}
