import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';

export const FRAME = { width: 12, height: 13, columns: 8, rows: 9 };

/** A cell's red tells its row, and its green its column. */
function colourOfCell(row: number, column: number): number[] {
  return [40 + row * 24, 20 + column * 30, 77];
}

/** Each cell is a block of its own colour, in a clear margin. */
export function smallSheet(): Buffer {
  const { width, height, columns, rows } = FRAME;
  const png = new PNG({ width: width * columns, height: height * rows });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      if (x % width === 0 || y % height === 0) continue;
      const colour = colourOfCell(Math.floor(y / height), Math.floor(x / width));
      png.data.set([...colour, 255], (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}

export function writePack(folder: string, manifest = {}, sheet = smallSheet()): string {
  mkdirSync(folder, { recursive: true });
  const whole = { spritesheetPath: 'sheet.png', frame: FRAME, ...manifest };
  writeFileSync(join(folder, 'pet.json'), JSON.stringify(whole));
  writeFileSync(join(folder, 'sheet.png'), sheet);
  return folder;
}

/** How many pixels of each row of the sheet a picture holds. */
export function rowsShownIn(rgba: Uint8Array | Uint8ClampedArray): Map<number, number> {
  const counts = new Map<number, number>();
  for (let at = 0; at < rgba.length; at += 4) {
    const [red = 0, green = 0, blue] = rgba.subarray(at, at + 3);
    const row = (red - 40) / 24;
    const isCell = Number.isInteger(row) && green % 30 === 20 && blue === 77;
    if (isCell) counts.set(row, (counts.get(row) ?? 0) + 1);
  }
  return counts;
}
