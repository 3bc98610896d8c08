import { ease } from '../maths.js';
import { inkColours, mixRgb, PLAIN_BACKGROUND, rgbOf, WATER, type Rgb } from '../palette.js';
import { sceneryOf, type Skin, type Theme } from '../skin.js';
import type { StagedDots } from './stage.js';

const LONG_SIDE_CELLS = 112;
const SHADES = 256;
/** A cell of glow is four numbers: red, green and blue, each times the weight, and the weight. */
const CELL_SIZE = 4;
const MAX_GLOW = { dark: 0.42, light: 0.2 };
const GLOW_INK = { dark: '#2a8fd8', light: '#4fb0ea' };

/** A small picture of the water and of the pet's glow in it. Stretch it smoothly behind the dots. */
export interface Backdrop {
  readonly columns: number;
  readonly rows: number;
  /** RGBA, row by row. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  paint(dots: StagedDots, seconds: number): void;
}

function waterShades(theme: Theme): Rgb[] {
  const { deep, middle, surface } = WATER[theme];
  return Array.from({ length: SHADES }, (_, shade) => {
    const light = (2 * shade) / SHADES;
    return light < 1
      ? mixRgb(rgbOf(deep), rgbOf(middle), light)
      : mixRgb(rgbOf(middle), rgbOf(surface), light - 1);
  });
}

/** Smears each value into its neighbours, there and back, along one row or column. */
function smear(
  cells: Float32Array,
  start: number,
  stride: number,
  count: number,
  keep: number,
): void {
  let carried = 0;
  let at = start;
  for (let step = 0; step < count; step++, at += stride) {
    cells[at] = carried = carried * keep + (cells[at] ?? 0) * (1 - keep) + 1e-9;
  }
  for (let step = 0; step < count; step++) {
    at -= stride;
    cells[at] = carried = carried * keep + (cells[at] ?? 0) * (1 - keep);
  }
}

function flatBackdrop(theme: Theme, alpha: number): Backdrop {
  const pixel = [...rgbOf(PLAIN_BACKGROUND[theme]), alpha];
  const pixels = Uint8ClampedArray.from([pixel, pixel, pixel, pixel].flat());
  return { columns: 2, rows: 2, pixels, paint: () => undefined };
}

/** For a picture of this many pixels. Away from the sea it is one colour, or clear. */
export function createBackdrop(skin: Skin, theme: Theme, width: number, height: number): Backdrop {
  const scenery = sceneryOf(skin);
  if (scenery !== 'sea') return flatBackdrop(theme, scenery === 'plain' ? 255 : 0);
  const cellPixels = Math.max(width, height) / LONG_SIDE_CELLS;
  const columns = Math.max(2, Math.round(width / cellPixels));
  const rows = Math.max(2, Math.round(height / cellPixels));
  const pixels = new Uint8ClampedArray(columns * rows * 4).fill(255);
  const glow = new Float32Array(columns * rows * CELL_SIZE);
  const shafts = new Float32Array(2 * LONG_SIDE_CELLS);
  const shades = waterShades(theme);
  const glowInk = rgbOf(GLOW_INK[theme]);

  function spill(cell: number, [red, green, blue]: Rgb, weight: number): void {
    const at = cell * CELL_SIZE;
    glow[at] = (glow[at] ?? 0) + red * weight;
    glow[at + 1] = (glow[at + 1] ?? 0) + green * weight;
    glow[at + 2] = (glow[at + 2] ?? 0) + blue * weight;
    glow[at + 3] = (glow[at + 3] ?? 0) + weight;
  }

  /** Each dot is shared among four cells, so that the glow glides. */
  function gatherGlow(dots: StagedDots): void {
    const inks = inkColours(skin, theme, dots.tint).map((ink) => mixRgb(ink, glowInk, 0.35));
    glow.fill(0);
    for (let dot = 0; dot < dots.count; dot++) {
      const x = ((dots.x[dot] ?? 0) / width) * columns - 0.5;
      const y = ((dots.y[dot] ?? 0) / height) * rows - 0.5;
      const ink = inks[dots.ink[dot] ?? 0];
      if (ink === undefined || x < 0 || y < 0 || x >= columns - 1 || y >= rows - 1) continue;
      const weight = (((dots.alpha[dot] ?? 0) * (dots.radius[dot] ?? 0) * 4.6) / cellPixels) ** 2;
      const cell = Math.floor(y) * columns + Math.floor(x);
      const [right, down] = [x % 1, y % 1];
      spill(cell, ink, weight * (1 - right) * (1 - down));
      spill(cell + 1, ink, weight * right * (1 - down));
      spill(cell + columns, ink, weight * (1 - right) * down);
      spill(cell + columns + 1, ink, weight * right * down);
    }
  }

  function blurGlow(reachPixels: number): void {
    const keep = Math.exp(-cellPixels / reachPixels);
    const rowSize = columns * CELL_SIZE;
    for (let lane = 0; lane < rows * CELL_SIZE; lane++) {
      const start = Math.floor(lane / CELL_SIZE) * rowSize + (lane % CELL_SIZE);
      smear(glow, start, CELL_SIZE, columns, keep);
    }
    for (let lane = 0; lane < rowSize; lane++) smear(glow, lane, rowSize, rows, keep);
  }

  function moveShafts(seconds: number): void {
    for (let index = 0; index < shafts.length; index++) {
      const broad = Math.sin(index * 0.21 + seconds * 0.17);
      const fine = Math.sin(index * 0.53 - seconds * 0.23);
      shafts[index] = ease(0.35 + 0.4 * broad + 0.25 * fine);
    }
  }

  function paintRow(row: number): void {
    const shallowness = 1 - row / (rows - 1);
    const slant = row * 0.3;
    const [shift, between] = [Math.floor(slant), slant % 1];
    for (let column = 0; column < columns; column++) {
      const left = shafts[column + shift] ?? 0;
      const shaft = left + ((shafts[column + shift + 1] ?? 0) - left) * between;
      const light = shallowness * (0.76 + 0.23 * shaft * shallowness);
      const water = shades[Math.floor(light * SHADES)] ?? [0, 0, 0];
      const at = (row * columns + column) * CELL_SIZE;
      const weight = glow[at + 3] ?? 0;
      const strength = MAX_GLOW[theme] / (0.7 + weight);
      for (let part = 0; part < 3; part++) {
        pixels[at + part] =
          (water[part] ?? 0) * (1 - weight * strength) + (glow[at + part] ?? 0) * strength;
      }
    }
  }

  function paint(dots: StagedDots, seconds: number): void {
    gatherGlow(dots);
    blurGlow(dots.scale * 0.034);
    moveShafts(seconds);
    for (let row = 0; row < rows; row++) paintRow(row);
  }

  return { columns, rows, pixels, paint };
}
