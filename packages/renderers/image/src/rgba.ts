import { scaleCell, type Sprite, type SpriteSheet } from '@tidepet/dots';

/** Four bytes a pixel, row by row. */
export interface Rgba {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Lays a colour, which starts at `from` in `colours`, over a pixel that may itself be partly clear. */
export function blend(
  data: Uint8ClampedArray,
  pixel: number,
  colours: ArrayLike<number>,
  from: number,
  alpha: number,
): void {
  const at = pixel * 4;
  const total = alpha + ((data[at + 3] as number) / 255) * (1 - alpha);
  for (let part = 0; part < 3; part++) {
    const under = data[at + part] as number;
    data[at + part] = under + (((colours[from + part] as number) - under) * alpha) / total;
  }
  data[at + 3] = total * 255;
}

export function drawSprite(into: Rgba, sheet: SpriteSheet, sprite: Sprite): void {
  const { left, top, width, height } = sprite;
  const pixels = scaleCell(sheet, sprite.cell, width, height);
  const [source, target] = [new Uint32Array(pixels.buffer), new Uint32Array(into.data.buffer)];
  for (let y = Math.max(0, top); y < Math.min(into.height, top + height); y++) {
    for (let x = Math.max(0, left); x < Math.min(into.width, left + width); x++) {
      const from = ((y - top) * width + x - left) * 4;
      const alpha = (pixels[from + 3] as number) / 255;
      if (alpha === 1) target[y * into.width + x] = source[from / 4] as number;
      else if (alpha > 0) blend(into.data, y * into.width + x, pixels, from, alpha);
    }
  }
}
