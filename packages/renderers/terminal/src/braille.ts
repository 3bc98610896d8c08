import {
  createStage,
  inkColours,
  mixRgb,
  poseOptionsOf,
  type DrawnScene,
  type Skin,
  type Stage,
  type StagedDots,
  type Theme,
} from '@tidepet/dots';
import { penFor, PenLine, type ColourMode } from './colour.js';
import { Pins, SHADES } from './pins.js';
import { plot } from './plot.js';

const BLANK_BRAILLE = 0x2800;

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

function pensFor({ tint }: StagedDots, { skin, theme, colour }: SeaOptions): string[] {
  const paper = theme === 'dark' ? 0 : 255;
  return inkColours(skin, theme, tint).flatMap((ink) =>
    SHADES.map((shade) => penFor(mixRgb([paper, paper, paper], ink, shade), colour)),
  );
}

/** The pet, as lines of braille. */
export function drawSea(scene: DrawnScene, options: SeaOptions): string[] {
  const { columns, rows, reducedMotion } = options;
  if (rows < 1) return [];
  const view = { ...poseOptionsOf(scene), width: columns * 2, height: rows * 4, reducedMotion };
  const cells = new Pins(columns, rows);
  const dots = stageOf(options.skin).arrange(scene.recentFrames, view);
  plot(cells, dots);
  const pens = pensFor(dots, options);
  return Array.from({ length: rows }, (_, row) => {
    const line = new PenLine();
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
      const pins = cells.bits[cell] ?? 0;
      if (pins === 0) line.add(' ');
      else line.add(String.fromCharCode(BLANK_BRAILLE + pins), pens[cells.pens[cell] ?? 0]);
    }
    return line.finish();
  });
}
