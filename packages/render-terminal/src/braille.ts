import {
  createStage,
  inkColours,
  INKS,
  mixRgb,
  type Skin,
  type Stage,
  type StagedDots,
  type Theme,
} from '@tidepet/dots';
import type { Scene } from '@tidepet/runtime';
import { penFor, PenLine, type ColourMode } from './colour.js';

const BLANK_BRAILLE = 0x2800;
/** The bit of each of a cell's pins, two to a row. */
const PIN_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const SHADES = 4;
const FAINTEST_ALPHA = 0.2;
const FILL_INK = INKS.indexOf('fill');
/** The pins across which a dot's neighbours in a line are one pin away. */
const NATURAL_SCALE = 84;

export interface SeaOptions {
  readonly columns: number;
  readonly rows: number;
  readonly skin: Skin;
  readonly colour: ColourMode;
  readonly theme: Theme;
  readonly reducedMotion: boolean;
}

const stages = new WeakMap<Skin, Stage>();

function stageOf(skin: Skin): Stage {
  const stage = stages.get(skin) ?? createStage(skin);
  stages.set(skin, stage);
  return stage;
}

/** A grid of braille cells. A cell has one colour: that of its strongest dot. */
class Cells {
  readonly pins: Uint8Array;
  readonly pens: Uint8Array;
  readonly #strengths: Float32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.pins = new Uint8Array(columns * rows);
    this.pens = new Uint8Array(columns * rows);
    this.#strengths = new Float32Array(columns * rows);
  }

  raise(x: number, y: number, ink: number, alpha: number): void {
    if (x < 0 || y < 0 || x >= this.columns * 2 || y >= this.rows * 4) return;
    const cell = (y >> 2) * this.columns + (x >> 1);
    this.pins[cell] = (this.pins[cell] ?? 0) | (PIN_BITS[(y & 3) * 2 + (x & 1)] ?? 0);
    const strength = ink === FILL_INK ? alpha / 4 : alpha;
    if (strength <= (this.#strengths[cell] ?? 0)) return;
    this.#strengths[cell] = strength;
    this.pens[cell] = ink * SHADES + Math.min(SHADES - 1, Math.floor(alpha * SHADES));
  }
}

/**
 * Lines are drawn pin by pin. Loose fill would be noise at this size, so it raises only the pins
 * of a fixed weave, which reads as an even tone.
 */
function plot(cells: Cells, dots: StagedDots): void {
  const zoom = dots.scale / NATURAL_SCALE;
  for (let dot = 0; dot < dots.count; dot++) {
    const alpha = dots.alpha[dot] ?? 0;
    if (alpha < FAINTEST_ALPHA) continue;
    const ink = dots.ink[dot] ?? 0;
    const isFill = ink === FILL_INK;
    const side = Math.max(1, Math.round(zoom * (isFill ? 2 : 0.9)));
    const left = Math.round((dots.x[dot] ?? 0) - side / 2);
    const top = Math.round((dots.y[dot] ?? 0) - side / 2);
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) {
        if (!isFill || (x + y) % 2 === 0) cells.raise(x, y, ink, alpha);
      }
    }
  }
}

function pensFor({ skin, theme, colour }: SeaOptions): string[] {
  const paper = theme === 'dark' ? 0 : 255;
  return inkColours(skin, theme).flatMap((ink) =>
    [0.45, 0.6, 0.82, 1].map((shade) => penFor(mixRgb([paper, paper, paper], ink, shade), colour)),
  );
}

/** The pet, as lines of braille. */
export function drawSea(scene: Scene, options: SeaOptions): string[] {
  const { columns, rows, reducedMotion } = options;
  if (rows < 1) return [];
  const { expressionVersion } = scene.pet;
  const view = { width: columns * 2, height: rows * 4, expressionVersion, reducedMotion };
  const cells = new Cells(columns, rows);
  plot(cells, stageOf(options.skin).arrange(scene.recentFrames, view));
  const pens = pensFor(options);
  return Array.from({ length: rows }, (_, row) => {
    const line = new PenLine();
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
      const pins = cells.pins[cell] ?? 0;
      if (pins === 0) line.add(' ');
      else line.add(String.fromCharCode(BLANK_BRAILLE + pins), pens[cells.pens[cell] ?? 0]);
    }
    return line.finish();
  });
}
