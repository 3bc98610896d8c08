import { ease, mix } from '../maths.js';
import { FILL_INK } from '../palette.js';
import { DOT_RADIUS, GROUND_Y, type DotBuffer } from '../pose/dots.js';
import type { Mood } from '../pose/mood.js';
import { GROUND_PLACES } from '../pose/pod.js';
import type { Sprite, SpriteSheet } from './sheet.js';

const SIDE = 0.86;
const YOUNG_SIDE = 0.24;
/** The young are out of step with their parent, and with each other. */
const YOUNG_LAG_MS = 170;
export const HUE_DOTS = 64;

/** It stands on a point, with its longer side of this length. */
function standing(
  { frame }: SpriteSheet,
  cell: number,
  x: number,
  y: number,
  side: number,
): Sprite {
  const scale = side / Math.max(frame.width, frame.height);
  const [width, height] = [frame.width * scale, frame.height * scale];
  return { cell, left: x - width / 2, top: y - height, width, height };
}

function centreX(mood: Mood): number {
  return -0.28 * mood.company;
}

/** The pet and then its young, from the back to the front. */
export function placeSprites(
  sheet: SpriteSheet,
  mood: Mood,
  presence: Float64Array,
  cellAt: (clockMs: number) => number,
): Sprite[] {
  const clockMs = mood.strokeSeconds * 1000;
  // The picture has room for only part of any growth.
  const side = SIDE * (mood.size - 0.84 * mood.growth);
  const young = GROUND_PLACES.flatMap(([x, y], slot) => {
    const share = ease(presence[slot] ?? 0);
    if (share < 0.01) return [];
    const cell = cellAt(clockMs + (slot + 1) * YOUNG_LAG_MS);
    return standing(sheet, cell, x, y, YOUNG_SIDE * mix(0.4, 1, share));
  });
  return [standing(sheet, cellAt(clockMs), centreX(mood), GROUND_Y, side), ...young.reverse()];
}

/** The maker's colours are kept, so a look's hue shows as a line under the pet's feet. */
export function addHueLine(dots: DotBuffer, mood: Mood, hueShare: number): void {
  if (hueShare === 0) return;
  for (let dot = 0; dot < HUE_DOTS; dot++) {
    const x = centreX(mood) + mix(-0.3, 0.3, dot / (HUE_DOTS - 1));
    dots.add(x, GROUND_Y + 0.01, DOT_RADIUS * 1.8, hueShare, FILL_INK);
  }
}
