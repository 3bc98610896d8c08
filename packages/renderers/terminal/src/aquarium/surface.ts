import { paletteOf, rgbOf } from '@tidepet/dots';
import { paint, type AquariumStyle } from './style.js';

const BLANK_BRAILLE = 0x2800;
/** The bits of a cell's left pins and of its right pins, from the top down. */
const LEFT_PINS = [0x01, 0x02, 0x04, 0x40];
const RIGHT_PINS = [0x08, 0x10, 0x20, 0x80];

/** One row of slow waves. */
export function drawSurface(
  nowEpochMs: number,
  options: AquariumStyle & { readonly columns: number },
): string {
  const seconds = options.reducedMotion ? 0 : nowEpochMs / 1000;
  const depthAt = (x: number): number =>
    Math.round(1.5 + Math.sin(x / 7 - seconds * 0.6) + 0.45 * Math.sin(x / 17 + seconds * 0.3));
  let line = '';
  for (let x = 0; x < options.columns * 2; x += 2) {
    const pins = (LEFT_PINS[depthAt(x)] ?? 0) + (RIGHT_PINS[depthAt(x + 1)] ?? 0);
    line += String.fromCharCode(BLANK_BRAILLE + pins);
  }
  return paint(line, rgbOf(paletteOf(options.skin, options.theme).fill), options.colour);
}
