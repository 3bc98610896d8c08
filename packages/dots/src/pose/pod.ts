import { POD_SIZE, type Point } from '@tidepet/core';
import { ease, fractionOf, mix, wave } from '../maths.js';
import { POD_INK } from '../palette.js';
import { brightnessOf } from './body.js';
import { DOT_RADIUS, GROUND_Y, type DotBuffer } from './dots.js';
import type { History } from './history.js';
import type { Mood } from './mood.js';
import type { Rig } from './rig.js';

const JOIN_TICKS = 28;

/** By slot. They stay clear of the body, and of a form on either side. */
const PLACES: readonly Point[] = [
  [-0.19, -0.37],
  [0.66, 0.33],
  [-0.66, 0.36],
  [0.19, -0.355],
  [0.3, 0.38],
  [-0.3, 0.385],
];

/** An upright body is taller, so its young keep to the corners. */
const UPRIGHT_PLACES: readonly Point[] = [
  [-0.8, 0.3],
  [0.64, 0.36],
  [-0.8, -0.385],
  [0.82, 0.31],
  [-0.64, 0.38],
  [0.82, -0.385],
];

/** Where the young of a creature that stands have their feet: in two rows, under its form. */
export const GROUND_PLACES: readonly Point[] = [
  [0.42, GROUND_Y],
  [0.62, GROUND_Y],
  [0.82, GROUND_Y],
  [0.32, GROUND_Y - 0.07],
  [0.52, GROUND_Y - 0.07],
  [0.72, GROUND_Y - 0.07],
];
const STANDING_YOUNG_SIZE = 0.65;

/** Fills in how present each slot's member is, and returns the most. */
export function measurePresence(presence: Float64Array, history: History): number {
  presence.fill(0);
  for (let age = 0; age < JOIN_TICKS; age++) {
    const weight = history.weight(age, JOIN_TICKS);
    for (const { slot, present } of history.at(age).pod) {
      if (present) presence[slot] = (presence[slot] ?? 0) + weight;
    }
  }
  let most = 0;
  for (let slot = 0; slot < POD_SIZE; slot++) most = Math.max(most, presence[slot] ?? 0);
  return most;
}

function addStandingPod(dots: DotBuffer, { young }: Rig, mood: Mood, presence: Float64Array): void {
  const feetY = Math.max(...young.y);
  for (const [slot, [placeX, placeY]] of GROUND_PLACES.entries()) {
    const share = ease(presence[slot] ?? 0);
    if (share < 0.01) continue;
    const size = STANDING_YOUNG_SIZE * mix(0.4, 1, share);
    const hop = 0.015 * Math.abs(Math.sin(mood.seconds * 3 + slot * 1.7));
    for (let dot = 0; dot < young.x.length; dot++) {
      const x = placeX + (young.x[dot] ?? 0) * size;
      const y = placeY - hop + ((young.y[dot] ?? 0) - feetY) * size;
      dots.add(x, y, DOT_RADIUS * 0.7, share * brightnessOf(mood), POD_INK);
    }
  }
}

/** Each member swims out from its parent, growing as it goes. */
export function addPod(dots: DotBuffer, rig: Rig, mood: Mood, presence: Float64Array): void {
  if (!mood.swims) return addStandingPod(dots, rig, mood, presence);
  const { young } = rig;
  const places = rig.isUpright ? UPRIGHT_PLACES : PLACES;
  const facing = rig.isUpright ? 1 : mood.tailFacing;
  for (let slot = 0; slot < POD_SIZE; slot++) {
    const share = ease(presence[slot] ?? 0);
    if (share < 0.01) continue;
    const [placeX, placeY] = places[slot] ?? [0, 0];
    const centreX = placeX * mix(0.6, 1, share) + 0.025 * Math.sin(mood.seconds * 0.7 + slot * 2.4);
    const centreY = placeY * mix(0.6, 1, share) + 0.008 * Math.sin(mood.seconds * 1.3 + slot * 1.7);
    const size = mix(0.4, 1, share);
    const phase = 1 + fractionOf(mood.seconds * 0.9 + slot * 0.37);
    const alpha = share * brightnessOf(mood);
    for (let dot = 0; dot < young.x.length; dot++) {
      const x = young.x[dot] ?? 0;
      const tailward = 0.5 - x * 3.4;
      const y = (young.y[dot] ?? 0) + 0.013 * tailward * tailward * wave(phase - tailward * 0.6);
      dots.add(centreX + x * size * facing, centreY + y * size, DOT_RADIUS * 0.85, alpha, POD_INK);
    }
  }
}
