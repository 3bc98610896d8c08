import type { Rgb } from '@tidepet/dots';

export type ColourMode = 'none' | '256' | 'truecolor';

export const RESET = '\x1b[0m';
const PLAIN_BACKGROUND = '\x1b[49m';
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function nearestCubeStep(value: number): number {
  const errors = CUBE_LEVELS.map((level) => Math.abs(level - value));
  return errors.indexOf(Math.min(...errors));
}

/** The escape sequence that sets the colour of text. */
export function penFor([red, green, blue]: Rgb, mode: ColourMode): string {
  if (mode === 'none') return '';
  if (mode === 'truecolor') return `\x1b[38;2;${red};${green};${blue}m`;
  const index = 16 + 36 * nearestCubeStep(red) + 6 * nearestCubeStep(green) + nearestCubeStep(blue);
  return `\x1b[38;5;${index}m`;
}

const FIRST_GREY = 232;
const GREY_STEPS = 24;
/** A colour whose parts are this close is nearer to a grey than to anything in the cube. */
const GREY_SPREAD = 20;

/** Sets the colour of text, or of what lies behind it, to that of one pixel of a picture. */
export function pixelPenFor(rgb: Rgb, mode: ColourMode, layer: 'text' | 'background'): string {
  const [least, most] = [Math.min(...rgb), Math.max(...rgb)];
  const step = Math.max(0, Math.round(((least + most) / 2 - 8) / 10));
  const isGrey = mode === '256' && most - least < GREY_SPREAD && step < GREY_STEPS;
  const pen = isGrey ? `\x1b[38;5;${FIRST_GREY + step}m` : penFor(rgb, mode);
  return layer === 'text' ? pen : pen.replace('[38', '[48');
}

export function bold(text: string, mode: ColourMode): string {
  return mode === 'none' || text === '' ? text : `\x1b[1m${text}${RESET}`;
}

export function faint(text: string, mode: ColourMode): string {
  return mode === 'none' || text === '' ? text : `\x1b[2m${text}${RESET}`;
}

/** A line of text that changes pen only when it has to. An empty pen is the terminal's own. */
export class PenLine {
  #text = '';
  #pen = '';
  #background = '';

  add(glyph: string, pen = this.#pen, background = ''): void {
    if (background !== this.#background) this.#text += background || PLAIN_BACKGROUND;
    this.#background = background;
    if (pen !== this.#pen) this.#text += pen === '' ? RESET : pen;
    this.#pen = pen;
    this.#text += glyph;
  }

  finish(): string {
    return this.#text.trimEnd() + (this.#pen === '' ? '' : RESET);
  }
}
