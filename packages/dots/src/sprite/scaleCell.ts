import { cornerOf, type SpriteSheet } from './sheet.js';

/** Enlarged more than this, a picture is taken for pixel art, and keeps its hard edges. */
const MAX_SMOOTH_ZOOM = 5;
const MAX_CACHED_BYTES = 16 * 1024 * 1024;

type Tap = readonly [source: number, weight: number];

const caches = new WeakMap<SpriteSheet, { cells: Map<string, Uint8ClampedArray>; bytes: number }>();

/** For each pixel of the result along one axis, the pixels that it covers and by how much. */
function tapsOf(sourceCount: number, count: number): Tap[][] {
  const step = sourceCount / count;
  const reach = (step * MAX_SMOOTH_ZOOM < 1 ? step : Math.max(1, step)) / 2;
  return Array.from({ length: count }, (_, index) => {
    const from = Math.max(0, (index + 0.5) * step - reach);
    const to = Math.min(sourceCount, (index + 0.5) * step + reach);
    const taps: Tap[] = [];
    for (let source = Math.floor(from); source < to; source++) {
      taps.push([source, (Math.min(to, source + 1) - Math.max(from, source)) / (to - from)]);
    }
    return taps;
  });
}

/** Colours are weighted by their alpha, since those of clear pixels are arbitrary. */
function resample(
  sheet: SpriteSheet,
  cell: number,
  width: number,
  height: number,
): Uint8ClampedArray {
  const { frame, pixels = new Uint8Array() } = sheet;
  const [left, top] = cornerOf(sheet, cell);
  const across = tapsOf(frame.width, width);
  const result = new Uint8ClampedArray(width * height * 4);
  let into = 0;
  for (const rowTaps of tapsOf(frame.height, height)) {
    for (const columnTaps of across) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (const rowTap of rowTaps) {
        const rowStart = (top + rowTap[0]) * frame.width * frame.columns + left;
        for (const columnTap of columnTaps) {
          const at = (rowStart + columnTap[0]) * 4;
          const weight = rowTap[1] * columnTap[1] * (pixels[at + 3] as number);
          red += weight * (pixels[at] as number);
          green += weight * (pixels[at + 1] as number);
          blue += weight * (pixels[at + 2] as number);
          alpha += weight;
        }
      }
      result[into++] = red / alpha;
      result[into++] = green / alpha;
      result[into++] = blue / alpha;
      result[into++] = alpha;
    }
  }
  return result;
}

/** One cell of a sheet that has `pixels`, as RGBA of this size. Do not change the result. */
export function scaleCell(
  sheet: SpriteSheet,
  cell: number,
  width: number,
  height: number,
): Uint8ClampedArray {
  let cache = caches.get(sheet);
  if (cache === undefined || cache.bytes > MAX_CACHED_BYTES) {
    cache = { cells: new Map(), bytes: 0 };
    caches.set(sheet, cache);
  }
  const key = [cell, width, height].join();
  const cached = cache.cells.get(key);
  if (cached !== undefined) return cached;
  const scaled = resample(sheet, cell, width, height);
  cache.cells.set(key, scaled);
  cache.bytes += scaled.length;
  return scaled;
}
