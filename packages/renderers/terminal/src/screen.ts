import { paletteOf, whale, type Skin, type Theme } from '@tidepet/dots';
import type { Scene } from '@tidepet/runtime';
import { drawSea } from './braille.js';
import { faint, type ColourMode } from './colour.js';
import type { PaintPng } from './kitty.js';
import { drawKeys, drawStatus } from './statusRows.js';
import { fitText } from './text.js';
import { drawTimeline } from './timelineRow.js';

const MAX_SIDE_CELLS = 1000;

export interface ScreenOptions {
  readonly columns: number;
  readonly rows: number;
  readonly skin?: Skin | undefined;
  /** The default is `none`. */
  readonly colour?: ColourMode | undefined;
  /** That of the terminal's background. The default is `dark`. */
  readonly theme?: Theme | undefined;
  readonly reducedMotion?: boolean | undefined;
  readonly title?: string | undefined;
  readonly showKeys?: boolean | undefined;
  /** With it, the pet is a picture, sent by the Kitty graphics protocol. */
  readonly paintPng?: PaintPng | undefined;
}

function wholeCells(size: number): number {
  return Math.min(MAX_SIDE_CELLS, Math.max(0, Math.floor(size) || 0));
}

/**
 * One line for each row, none wider than `columns`. A short screen gives up its title, then the
 * keys, the pet and the timeline, and keeps the caption.
 */
export function drawScreen(scene: Scene, options: ScreenOptions): string[] {
  const { skin = whale, colour = 'none', theme = 'dark', reducedMotion = false, title } = options;
  const [columns, rows] = [wholeCells(options.columns), wholeCells(options.rows)];
  if (columns === 0 || rows === 0) return Array.from({ length: rows }, () => '');
  const above = title && rows >= 12 ? [faint(fitText(title, columns), colour)] : [];
  const below = [drawStatus(scene, columns, colour)];
  if (rows >= 2) below.push(drawTimeline(scene, columns, paletteOf(skin, theme), colour));
  if (options.showKeys && rows >= 8) below.push(drawKeys(columns, colour));
  const seaRows = rows - above.length - below.length;
  const style = { skin, colour, theme, reducedMotion, paintPng: options.paintPng };
  const sea = drawSea(scene, { ...style, columns, rows: seaRows });
  return [...above, ...sea, ...below];
}
