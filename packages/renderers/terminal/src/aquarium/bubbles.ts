import { faint } from '../colour.js';
import { widthOf } from '../text.js';
import type { AquariumStyle } from './style.js';

/** One braille pin at each height of a cell, from the top down. */
const BUBBLES = '⠁⠂⠄⡀';
const PENS = /\p{Cc}\[[\d;]*m/gu;
const CELLS_PER_BUBBLE = 160;
const PINS_PER_SECOND = 3;
// Multiples of these scatter evenly, with no pattern that the eye can find.
const SCATTER_ACROSS = 0.7548776662;
const SCATTER_DOWN = 0.569840291;

interface BubbleOptions extends AquariumStyle {
  readonly columns: number;
  /** The open water begins here. */
  readonly firstColumn: number;
}

/** Lets bubbles rise through the water that lies beyond the end of each line. */
export function withBubbles(
  lines: readonly string[],
  nowEpochMs: number,
  { columns, firstColumn, colour, reducedMotion }: BubbleOptions,
): string[] {
  const result = [...lines];
  const [width, depthPins] = [columns - firstColumn, lines.length * BUBBLES.length];
  const risenPins = reducedMotion ? 0 : (nowEpochMs / 1000) * PINS_PER_SECOND;
  const bubbles = Array.from({ length: (width * lines.length) / CELLS_PER_BUBBLE }, (_, index) => ({
    column: firstColumn + Math.floor(((index * SCATTER_ACROSS) % 1) * width),
    pin: depthPins - 1 - (Math.floor(index * SCATTER_DOWN * depthPins + risenPins) % depthPins),
  }));
  for (const { column, pin } of bubbles.sort((left, right) => left.column - right.column)) {
    const row = Math.floor(pin / BUBBLES.length);
    const line = result[row] ?? '';
    const gap = column - widthOf(line.replace(PENS, ''));
    if (gap < 1) continue;
    result[row] = line + ' '.repeat(gap) + faint(BUBBLES.charAt(pin % BUBBLES.length), colour);
  }
  return result;
}
