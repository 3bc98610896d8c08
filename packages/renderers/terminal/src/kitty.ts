import type { DrawnScene, Skin, Theme } from '@tidepet/dots';

const PIECE_CHARACTERS = 4096;
/** The terminal stretches the picture over its cells, which are about twice as high as wide. */
const CELL_WIDTH_PIXELS = 8;
const MAX_WIDTH_PIXELS = 800;
const IMAGE_ID = /_Ga=T,i=(\d+)/;

/** Draws a scene on a clear background, as a PNG in base64. */
export type PaintPng = (
  scene: DrawnScene,
  options: { width: number; height: number; skin: Skin; theme: Theme; reducedMotion: boolean },
) => string;

interface Placement {
  readonly columns: number;
  readonly rows: number;
  /** A picture replaces the last one that had its id. */
  readonly imageId: number;
}

function command(keys: string, payload = ''): string {
  return `\x1b_G${keys};${payload}\x1b\\`;
}

export function pixelSizeOf(columns: number, rows: number): { width: number; height: number } {
  const cellWidth = Math.min(CELL_WIDTH_PIXELS, MAX_WIDTH_PIXELS / Math.max(columns, 2 * rows));
  const side = (widths: number): number => Math.max(16, Math.round(widths * cellWidth));
  return { width: side(columns), height: side(2 * rows) };
}

/**
 * Lines that show a PNG by the Kitty graphics protocol. The last one draws it all, since in some
 * terminals clearing a line also clears that part of a picture.
 */
export function imageLines(base64: string, { columns, rows, imageId }: Placement): string[] {
  const keys = `a=T,i=${imageId},t=d,f=100,c=${columns},r=${rows},q=2,C=1,`;
  let image = '';
  for (let start = 0; start < base64.length; start += PIECE_CHARACTERS) {
    const end = start + PIECE_CHARACTERS;
    image += command(
      `${start === 0 ? keys : ''}m=${Number(end < base64.length)}`,
      base64.slice(start, end),
    );
  }
  const last = rows > 1 ? `\x1b[${rows - 1}A${image}\x1b[${rows - 1}B` : image;
  return [...Array.from({ length: rows - 1 }, () => ''), last];
}

function imageIdsIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => IMAGE_ID.exec(line)?.[1] ?? []);
}

/** Deletes the pictures that were shown and are no longer wanted. Text does not cover a picture. */
export function deleteImages(shown: readonly string[], wanted: readonly string[]): string {
  const kept = imageIdsIn(wanted);
  const gone = imageIdsIn(shown).filter((id) => !kept.includes(id));
  return gone.map((id) => command(`a=d,d=I,i=${id},q=2`)).join('');
}
