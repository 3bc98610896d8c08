import type { Rgb, Skin, Theme } from '@tidepet/dots';
import { penFor, RESET, type ColourMode } from '../colour.js';
import type { PaintPng } from '../kitty.js';
import { fitText, widthOf } from '../text.js';

export interface AquariumStyle {
  readonly skin: Skin;
  readonly colour: ColourMode;
  readonly theme: Theme;
  readonly reducedMotion: boolean;
  readonly paintPng?: PaintPng | undefined;
}

export const BOLD = '\x1b[1m';
export const INVERSE = '\x1b[1;7m';

export function paint(text: string, rgb: Rgb, mode: ColourMode, effect = ''): string {
  return mode === 'none' ? text : effect + penFor(rgb, mode) + text + RESET;
}

/** A user's text in exactly so many cells. */
export function cell(text: string, columns: number): string {
  const fitted = fitText(text, columns);
  return fitted + ' '.repeat(Math.max(0, columns - widthOf(fitted)));
}
