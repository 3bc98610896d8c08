import { tickAtMs } from '@tidepet/core';
import { hueColour, petHue, rgbOf, sceneOfStatus, type Rgb } from '@tidepet/dots';
import type { PetStatus } from '@tidepet/projections';
import { drawSea, type SeaOptions } from '../braille.js';
import { phaseOf } from './roster.js';
import type { AquariumStyle } from './style.js';

/** A whale is four cells long for each row of its height. */
const COLUMNS_PER_ROW = 4;
/** With fewer rows a form is a blur, so it is kept only where its colour is the news. */
const MIN_FORM_ROWS = 5;
/** A prime, so that pets born moments apart are far apart in the water. */
const PLACE_COUNT = 17;

export function colourOf(pet: PetStatus, { theme }: AquariumStyle): Rgb {
  return rgbOf(hueColour(petHue(pet), theme));
}

/** From 0, beside its text, to 1. A whale at work is out at sea, and any other has come in. */
function distanceOf(pet: PetStatus): number {
  if (!['thinking', 'tool'].includes(phaseOf(pet))) return 0;
  return 0.3 + (0.7 * ((pet.startedAtEpochMs ?? 0) % PLACE_COUNT)) / PLACE_COUNT;
}

/** It is drawn from the pet's status alone, so that no log is read. */
export function drawWhale(pet: PetStatus, nowEpochMs: number, water: SeaOptions): string[] {
  const columns = Math.min(water.columns, water.rows * COLUMNS_PER_ROW + 2);
  const indent = ' '.repeat(Math.floor((water.columns - columns) * distanceOf(pet)));
  const tick = tickAtMs(Math.max(0, nowEpochMs - (pet.startedAtEpochMs ?? 0)));
  const scene = sceneOfStatus({ ...pet, phase: phaseOf(pet) }, tick);
  const hasForm = water.rows >= MIN_FORM_ROWS || ['needs-you', 'failed'].includes(phaseOf(pet));
  const expressionVersion = hasForm ? 2 : 1;
  const lines = drawSea(
    { ...scene, pet: { ...scene.pet, expressionVersion } },
    { ...water, columns },
  );
  return lines.map((line) => line && indent + line);
}
