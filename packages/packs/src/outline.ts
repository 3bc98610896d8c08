import type { Point } from '@tidepet/core';
import { scaleCell, type Skin, type SpriteSheet } from '@tidepet/dots';
import { invalidPack } from './errors.js';

const LONG_SIDE_DOTS = 56;
/** A form needs about this many dots, and takes every second dot of the fill. */
const FILL_DOTS = 560;

/** The still picture in dots, for where a picture cannot be shown, such as a terminal without colour. */
export function outlineOf(sheet: SpriteSheet): Pick<Skin, 'body' | 'lineCount' | 'heading'> {
  const { frame, tracks } = sheet;
  const scale = LONG_SIDE_DOTS / Math.max(frame.width, frame.height);
  const [width, height] = [Math.ceil(frame.width * scale), Math.ceil(frame.height * scale)];
  const pixels = scaleCell(sheet, tracks.idle?.frames[0] ?? 0, width, height);
  const isSolid = (x: number, y: number): boolean =>
    x >= 0 && x < width && (pixels[(y * width + x) * 4 + 3] ?? 0) >= 64;
  const lines: Point[] = [];
  const solid: Point[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isSolid(x, y)) continue;
      solid.push([x, y]);
      const isInside =
        isSolid(x - 1, y) && isSolid(x + 1, y) && isSolid(x, y - 1) && isSolid(x, y + 1);
      if (!isInside) lines.push([x, y]);
    }
  }
  if (lines.length < 2) throw invalidPack('The first picture of the idle track is empty.');
  const fill = Array.from(
    { length: FILL_DOTS },
    (_, index) => solid[Math.floor((index * solid.length) / FILL_DOTS)] as Point,
  );
  return { body: [...lines, ...fill], lineCount: lines.length, heading: 'up' };
}
