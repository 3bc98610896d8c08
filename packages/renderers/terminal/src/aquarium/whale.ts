import { tickAtMs, type Channel } from '@tidepet/core';
import { paletteOf, rgbOf, sampleFrames, type Rgb, type StateName } from '@tidepet/dots';
import type { Phase } from '@tidepet/plugin-api';
import type { PetStatus } from '@tidepet/projections';
import { drawSea } from '../braille.js';
import { phaseOf } from './roster.js';
import type { AquariumStyle } from './style.js';

/** A whale is four cells long for each row of its height. */
const COLUMNS_PER_ROW = 4;

const SAMPLES: Readonly<Record<Phase, Channel | StateName>> = {
  thinking: 'reasoning',
  tool: 'tool',
  'needs-you': 'call',
  'your-turn': 'rest',
  failed: 'error',
  ended: 'doze',
  unknown: 'hollow',
};

export interface WaterOptions extends AquariumStyle {
  readonly columns: number;
  readonly rows: number;
}

export function colourOf(_pet: PetStatus, { skin, theme }: AquariumStyle): Rgb {
  return rgbOf(paletteOf(skin, theme).line);
}

/** It is drawn from the pet's status alone, so that no log is read. */
export function drawWhale(pet: PetStatus, nowEpochMs: number, water: WaterOptions): string[] {
  const columns = Math.min(water.columns, water.rows * COLUMNS_PER_ROW + 2);
  const tick = tickAtMs(Math.max(0, nowEpochMs - (pet.startedAtEpochMs ?? 0)));
  const recentFrames = sampleFrames(SAMPLES[phaseOf(pet)], tick);
  return drawSea({ pet: { expressionVersion: 2 }, recentFrames } as never, { ...water, columns });
}
