import { mixRgb, type Rgb, type SpriteSheet } from '@tidepet/dots';
import { gifLibrary } from './gifEncoder.js';
import { TRANSPARENT, type GifPalette } from './gifPalette.js';
import type { Picture } from './picture.js';

const INK_SHADES = [1 / 3, 2 / 3, 1];
const SHEET_COLOURS = 160;
const BACKGROUND_COLOURS = 32;
/** A prime, so that the sample does not fall in columns. */
const SAMPLE_STRIDE = 23;
/** A pixel of a GIF is either there or not. */
const MIN_ALPHA = 96;

const sheetColours = new WeakMap<SpriteSheet, Rgb[]>();

function mainColours(rgba: ArrayLike<number>, count: number): Rgb[] {
  const sample: number[] = [];
  for (let at = 0; at < rgba.length; at += 4 * SAMPLE_STRIDE) {
    if (rgba[at + 3] === 255) sample.push(rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0, 255);
  }
  return sample.length === 0 ? [] : gifLibrary().quantize(Uint8ClampedArray.from(sample), count);
}

function coloursOf(sheet: SpriteSheet): Rgb[] {
  const colours = sheetColours.get(sheet) ?? mainColours(sheet.pixels ?? [], SHEET_COLOURS);
  sheetColours.set(sheet, colours);
  return colours;
}

/** For any other picture. It is fitted to the whole sheet at once, so that no colour flickers. */
export function fittedPalette(picture: Picture): GifPalette {
  const { sprite } = picture.look.skin;
  const first = picture.toRgba();
  const corner: Rgb = [first[0] ?? 0, first[1] ?? 0, first[2] ?? 0];
  const shades = picture.look.transparent ? [1] : INK_SHADES;
  const opaque = [
    ...mainColours(first, BACKGROUND_COLOURS),
    ...picture.inks.flatMap((ink) => shades.map((shade) => mixRgb(corner, ink, shade))),
    ...(sprite ? coloursOf(sprite) : []),
  ];
  return {
    colours: [[0, 0, 0], ...opaque],
    depth: 8,
    indexes() {
      const rgba = picture.toRgba();
      const indexes = gifLibrary().applyPalette(rgba, opaque);
      for (let pixel = 0; pixel < indexes.length; pixel++) {
        const isClear = (rgba[pixel * 4 + 3] as number) < MIN_ALPHA;
        indexes[pixel] = isClear ? TRANSPARENT : (indexes[pixel] as number) + 1;
      }
      return indexes;
    },
  };
}
