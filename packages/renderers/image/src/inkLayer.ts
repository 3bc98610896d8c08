import { INKS, type Dots, type Rgb } from '@tidepet/dots';
import type { Lettering } from './font.js';
import { blend } from './rgba.js';

/** Text has the index after the last of the dots' inks. */
export const TEXT_INK = INKS.length;
const MIN_RADIUS_PIXELS = 0.6;

export interface TextPlacement {
  readonly left: number;
  readonly top: number;
  /** Pixels from one dot of a letter to the next. */
  readonly pitch: number;
  readonly ink: number;
  readonly alpha: number;
}

/** What lies over the water: for each pixel an ink, and how much of the pixel it covers. */
export class InkLayer {
  readonly ink: Uint8Array;
  readonly cover: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.ink = new Uint8Array(width * height);
    this.cover = new Float32Array(width * height);
  }

  clear(): void {
    this.cover.fill(0);
  }

  addDots(dots: Dots): void {
    for (let dot = 0; dot < dots.count; dot++) {
      const radius = Math.max(MIN_RADIUS_PIXELS, dots.radius[dot] ?? 0);
      this.addDisc(
        dots.x[dot] ?? 0,
        dots.y[dot] ?? 0,
        radius,
        dots.ink[dot] ?? 0,
        dots.alpha[dot] ?? 0,
      );
    }
  }

  addText({ dots }: Lettering, { left, top, pitch, ink, alpha }: TextPlacement): void {
    const radius = pitch < 3 ? pitch * 0.56 : pitch * 0.5;
    for (const [column, row] of dots) {
      this.addDisc(left + (column + 0.5) * pitch, top + (row + 0.5) * pitch, radius, ink, alpha);
    }
  }

  /** Lays the ink over RGBA pixels of the same size. */
  paint(data: Uint8ClampedArray, inks: readonly Rgb[]): void {
    const { ink, cover } = this;
    for (let pixel = 0; pixel < cover.length; pixel++) {
      const alpha = cover[pixel] as number;
      if (alpha > 0) blend(data, pixel, inks[ink[pixel] as number] as Rgb, 0, alpha);
    }
  }

  addDisc(centreX: number, centreY: number, radius: number, ink: number, alpha: number): void {
    const reach = radius + 0.5;
    const [left, top] = [
      Math.max(0, Math.floor(centreX - reach)),
      Math.max(0, Math.floor(centreY - reach)),
    ];
    const [right, bottom] = [
      Math.min(this.width, centreX + reach),
      Math.min(this.height, centreY + reach),
    ];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const distance = Math.sqrt((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2);
        const cover = Math.min(1, reach - distance) * alpha;
        if (cover <= 0) continue;
        const pixel = y * this.width + x;
        const before = this.cover[pixel] ?? 0;
        if (cover >= before) this.ink[pixel] = ink;
        this.cover[pixel] = before + cover * (1 - before);
      }
    }
  }
}
