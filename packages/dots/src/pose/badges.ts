import type { Point } from '@tidepet/core';
import { DIGITS, EMBLEM_DOTS, MOOD_EMBLEMS, STAR } from '../art/emblems.js';
import { LOOK_MOODS, type LookBlend } from '../look.js';
import { FOAM_INK, FOOD_INK } from '../palette.js';
import { DOT_RADIUS, POSE_HALF_HEIGHT, POSE_HALF_WIDTH, type DotBuffer } from './dots.js';
import type { Mood } from './mood.js';

const SIZE = 0.05;
const ROW_Y = POSE_HALF_HEIGHT - 0.14;
const FIRST_X = 0.08 - POSE_HALF_WIDTH;
const DIGIT_WIDTH = 0.08;
const STAR_WIDTH = 0.11;

/** A star, two digits, and every mood while one gives way to another. */
export const MAX_BADGE_DOTS = (3 + LOOK_MOODS.length) * EMBLEM_DOTS;

function addEmblem(
  dots: DotBuffer,
  emblem: readonly Point[],
  [x, y]: Point,
  alpha: number,
  ink: number,
): void {
  for (const point of emblem) {
    dots.add(x + point[0] * SIZE, y + point[1] * SIZE, DOT_RADIUS * 0.85, alpha, ink);
  }
}

/** The level and the mood, in a corner on the left that even a grown body leaves free. */
export function addBadges(dots: DotBuffer, mood: Mood, look: LookBlend, level: number): void {
  const rowY = mood.swims ? ROW_Y : -ROW_Y;
  let x = FIRST_X;
  if (level > 0) {
    addEmblem(dots, STAR(), [x, rowY], 1, FOOD_INK);
    x += STAR_WIDTH;
    for (const digit of String(level).slice(0, 2)) {
      addEmblem(dots, DIGITS[Number(digit)]?.() ?? [], [x, rowY], 1, FOOD_INK);
      x += DIGIT_WIDTH;
    }
    x += DIGIT_WIDTH;
  }
  const y = rowY + 0.008 * Math.sin(mood.seconds * 2);
  for (const [index, name] of LOOK_MOODS.entries()) {
    const alpha = look.moods[index] ?? 0;
    if (alpha > 0) addEmblem(dots, MOOD_EMBLEMS[name](), [x, y], alpha, FOAM_INK);
  }
}
