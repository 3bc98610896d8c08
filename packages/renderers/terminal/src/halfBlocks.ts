import { scaleCell, type Rgb, type Sprite, type SpriteSheet } from '@tidepet/dots';
import { pixelPenFor, type ColourMode, type PenLine } from './colour.js';

/** A half block is as wide and as high as two braille pins. */
const PINS_PER_PIXEL = 2;
/** The terminal's own colour is not known, so a pixel is either drawn or left out. */
const MIN_ALPHA = 110;

/** Sprites as square pixels, two to a cell. */
export class HalfBlocks {
  readonly #pixels: (Rgb | undefined)[] = [];

  constructor(
    private readonly columns: number,
    private readonly colour: ColourMode,
  ) {}

  /** The sprite's place is in pins. */
  draw(sheet: SpriteSheet, sprite: Sprite): void {
    const inPixels = (pins: number): number => Math.round(pins / PINS_PER_PIXEL);
    const [width, height] = [inPixels(sprite.width), inPixels(sprite.height)];
    const left = inPixels(sprite.left);
    const top = inPixels(sprite.top + sprite.height) - height;
    const rgba = scaleCell(sheet, sprite.cell, width, height);
    for (let y = Math.max(0, -top); y < height; y++) {
      for (let x = Math.max(0, -left); x < Math.min(width, this.columns - left); x++) {
        const at = (y * width + x) * 4;
        if ((rgba[at + 3] ?? 0) < MIN_ALPHA) continue;
        const rgb: Rgb = [rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0];
        this.#pixels[(top + y) * this.columns + left + x] = rgb;
      }
    }
  }

  /** Adds one cell to a line, unless no sprite covers it. */
  addCell(line: PenLine, column: number, row: number): boolean {
    const upper = this.#pixels[2 * row * this.columns + column];
    const lower = this.#pixels[(2 * row + 1) * this.columns + column];
    const first = upper ?? lower;
    if (first === undefined) return false;
    const background = upper && lower && pixelPenFor(lower, this.colour, 'background');
    line.add(upper ? '▀' : '▄', pixelPenFor(first, this.colour, 'text'), background);
    return true;
  }
}
