import { CHANNELS, createRandom, type Point } from '@tidepet/core';
import { CROSS, TICK } from '../art/emblems.js';
import { formOf } from '../art/forms.js';
import { dotsAlong, lengthOf } from '../art/sketch.js';
import { TURN } from '../maths.js';
import { ERROR_INK, FOAM_INK } from '../palette.js';
import type { Form, FormMotion, Skin } from '../skin.js';

/** In a form's own units. It matches the spacing of the whale's outline. */
const BEAD_SPACING = 0.045;
const DUST_REACH = 0.13;
/** The share of the lent dots that is always on its way from the body to the form. */
const STREAM_SHARE = 0.1;

/** The forms of a finished turn follow those of the channels. */
export const YOUR_TURN_FORM = CHANNELS.length;
export const FAILED_FORM = CHANNELS.length + 1;

export interface Columns {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** Beads along the form's lines, then dust that hangs about them. The dots left over stream. */
export interface RiggedForm extends Columns {
  readonly beadCount: number;
  readonly motion: FormMotion;
  readonly ink: number;
}

export function columnsOf(points: readonly Point[]): Columns {
  return { x: Float64Array.from(points, ([x]) => x), y: Float64Array.from(points, ([, y]) => y) };
}

function rigForm({ lines, motion = 'sway' }: Form, dotCount: number, ink: number): RiggedForm {
  const beads = dotsAlong(lines, Math.min(dotCount, Math.ceil(lengthOf(lines) / BEAD_SPACING)));
  const random = createRandom(dotCount);
  const dust = dotsAlong(lines, dotCount - beads.length).map(([x, y]): Point => {
    const [reach, angle] = [DUST_REACH * (0.3 + 0.7 * random()), random() * TURN];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  return { ...columnsOf([...beads, ...dust]), beadCount: beads.length, motion, ink };
}

/** By channel index. */
export function rigForms(skin: Skin, lentCount: number): RiggedForm[] {
  const dotCount = lentCount - Math.floor(lentCount * STREAM_SHARE);
  const forms = CHANNELS.map((channel, ink) => rigForm(formOf(skin, channel), dotCount, ink));
  return [...forms, rigForm(TICK, dotCount, FOAM_INK), rigForm(CROSS, dotCount, ERROR_INK)];
}
