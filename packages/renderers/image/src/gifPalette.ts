import { mixRgb, rgbOf, WATER, type Rgb } from '@tidepet/dots';
import type { Picture } from './picture.js';

export const TRANSPARENT = 0;
const WATER_SHADES = 24;
const INK_SHADES = 3;
const FIRST_INK = 1 + WATER_SHADES;
const GREEN = 1;
/** Water at its most lit by the pet's glow. */
const GLOWING = { dark: '#1c5a88', light: '#a9d2ea' };

export interface GifPalette {
  readonly colours: readonly Rgb[];
  /** Bits to an index. */
  readonly depth: number;
  /** The picture as it is now drawn, as indexes into `colours`. */
  indexes(): Uint8Array;
}

/** For dots in the sea. Few shades make long runs of one colour, and so a small file. */
export class SeaPalette implements GifPalette {
  readonly depth = 7;
  readonly colours: readonly Rgb[];
  readonly #shadeByGreen: Uint8Array;

  constructor(private readonly picture: Picture) {
    const { theme } = picture.look;
    const { deep, middle, surface } = WATER[theme];
    const stops =
      theme === 'dark'
        ? [deep, middle, surface, GLOWING.dark]
        : [GLOWING.light, deep, middle, surface];
    const water = Array.from({ length: WATER_SHADES }, (_, shade) => {
      const position = (shade / (WATER_SHADES - 1)) * 2.999;
      const [from = deep, to = deep] = stops.slice(Math.floor(position));
      return mixRgb(rgbOf(from), rgbOf(to), position % 1);
    });
    const behind = mixRgb(rgbOf(middle), rgbOf(GLOWING[theme]), 0.3);
    const inks = picture.inks.flatMap((ink) =>
      Array.from({ length: INK_SHADES }, (_, shade) =>
        mixRgb(behind, ink, (shade + 1) / INK_SHADES),
      ),
    );
    this.colours = [[0, 0, 0], ...water, ...inks];
    this.#shadeByGreen = Uint8Array.from({ length: 256 }, (_, green) => {
      const errors = water.map((shade) => Math.abs(shade[GREEN] - green));
      return 1 + errors.indexOf(Math.min(...errors));
    });
  }

  indexes(): Uint8Array {
    const { width, height, ink, cover } = this.picture.layer;
    const indexes = new Uint8Array(width * height);
    const greens = new Float32Array(width);
    for (let y = 0; y < height; y++) {
      this.picture.readWater(y, GREEN, greens);
      for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
        const shade = Math.round((cover[pixel] ?? 0) * INK_SHADES);
        indexes[pixel] =
          shade === 0
            ? (this.#shadeByGreen[Math.round(greens[x] ?? 0)] ?? 1)
            : FIRST_INK + (ink[pixel] ?? 0) * INK_SHADES + shade - 1;
      }
    }
    return indexes;
  }
}

/**
 * What to write over the screen to make it show `wanted`; `shown` is brought up to date. A pixel
 * that is already right is left alone, unless writing it continues a run.
 */
export function changesOf(shown: Uint8Array, wanted: Uint8Array): Uint8Array {
  const changes = new Uint8Array(wanted.length);
  let run = TRANSPARENT;
  for (let pixel = 0; pixel < wanted.length; pixel++) {
    const [before, after] = [shown[pixel] ?? 0, wanted[pixel] ?? 0];
    if (after !== run) run = before === after ? TRANSPARENT : after;
    changes[pixel] = run;
    if (run !== TRANSPARENT) shown[pixel] = run;
  }
  return changes;
}
