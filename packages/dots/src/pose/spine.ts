import { clamp, fractionOf, mix, TURN } from '../maths.js';
import { blendOver, type Beat } from './beat.js';
import { gaitOf, type Gait } from './gait.js';
import type { Mood } from './mood.js';
import { SPINE_SEGMENTS, type Rig } from './rig.js';

/** A knot is five numbers: its x and y, those of the body's down, and the x of its near side. */
export const KNOT_SIZE = 5;
const PIVOT_KNOT = 9;
/** Behind this share of the body are the flukes, which swing as one piece. */
const FLUKES_FROM = 0.76;
/** How much of a swimmer's stroke is left to a creature that stands. */
const STANDING_SWAY = 0.12;

export function createSpine(): Float64Array {
  return new Float64Array((SPINE_SEGMENTS + 1) * KNOT_SIZE);
}

function bendOf(gait: Gait, seconds: number, tailward: number): number {
  const phase = fractionOf(seconds * gait.beatsPerSecond) - tailward * gait.waves + 0.1;
  return gait.swing * (0.1 + tailward * tailward) * Math.sin(phase * TURN);
}

/** Radians, nose down. A body with company has less room to tilt. */
function pitchOf(mood: Mood): number {
  if (!mood.swims) return 0;
  const travel = clamp(mood.sinking * 24, -0.18, 0.18) + mood.dive * 0.16 - mood.breathe * 0.06;
  const rocking = mood.roll * 0.14 * Math.sin(mood.seconds * 1.3);
  const nodding = mood.call * 0.06 * Math.sin(mood.seconds * TURN * 0.6);
  const alert = Math.max(mood.orient, mood.attention) * 0.15 + mood.wake * 0.2;
  const room = (1 - 0.6 * mood.company) * (1 - mood.orient);
  return (travel + rocking) * room + mood.doze * 0.04 - alert + nodding;
}

/** Adds up the steps between knots, outwards from the one that stays put. */
function joinKnots(spine: Float64Array, axis: 0 | 1): void {
  let position = 0;
  let lastStep = 0;
  for (let at: number = axis; at < spine.length; at += KNOT_SIZE) {
    const step = spine[at] as number;
    position += (lastStep + step) / 2;
    spine[at] = position;
    lastStep = step;
  }
  const fixedKnot = axis === 0 ? SPINE_SEGMENTS / 2 : PIVOT_KNOT;
  const origin = spine[fixedKnot * KNOT_SIZE + axis] as number;
  for (let at: number = axis; at < spine.length; at += KNOT_SIZE) (spine[at] as number) -= origin;
}

/** Bends, turns and rolls the spine, as it is seen from the side. */
export function bendSpine(spine: Float64Array, rig: Rig, mood: Mood, beat: Beat): void {
  const { seconds, strokeSeconds, usesForms } = mood;
  const spirits = 1 + 0.25 * mood.happy - 0.4 * (mood.sad + mood.sleepy);
  const effort = 1 - 0.7 * mood.doze - 0.45 * mood.drift + 0.4 * mood.wake + 0.3 * mood.roll;
  const vigour = mood.swims ? effort : effort * STANDING_SWAY;
  const tilt = mood.swims ? mood.side * 0.12 : 0;
  const lean = rig.isUpright ? tilt - Math.PI / 2 : pitchOf(mood);
  const arch =
    rig.isUpright || !mood.swims
      ? 0
      : mood.wake * 0.3 + mood.dive * 0.3 + mood.doze * 0.45 + mood.sad * 0.4;
  // With the water to itself, the pet comes closer.
  const nearness = 1 + 0.2 * (1 - mood.company) * (1 - mood.doze) + 0.04 * mood.approach;
  // The picture has room for only part of any growth.
  const scale = nearness * (mood.size - mix(0.35, 0.45, mood.company) * mood.growth);
  const step = (scale * rig.length) / SPINE_SEGMENTS;
  for (let knot = 0; knot <= SPINE_SEGMENTS; knot++) {
    const tailward = Math.min(rig.isUpright ? 1 : FLUKES_FROM, 1 - knot / SPINE_SEGMENTS);
    const bend = blendOver(beat, (form) =>
      bendOf(gaitOf(form, usesForms), strokeSeconds, tailward),
    );
    const pitch = lean + bend * vigour * spirits - arch * tailward * tailward;
    const turn = rig.isUpright ? 1 : mix(mood.headFacing, mood.tailFacing, tailward / FLUKES_FROM);
    const facing = Math.sin((turn * Math.PI) / 2);
    // A body that leans away shows less of its height.
    const leaning = mood.roll > 0 ? mood.roll * Math.sin(seconds * 1.3 - tailward * 1.5) ** 2 : 0;
    const height = scale * (1 - 0.16 * leaning);
    const [cos, sin] = [Math.cos(pitch), Math.sin(pitch)];
    const at = knot * KNOT_SIZE;
    spine[at] = step * cos * facing;
    spine[at + 1] = step * sin;
    spine[at + 2] = -height * sin * facing;
    spine[at + 3] = height * cos;
    spine[at + 4] = scale * (1 - Math.abs(facing));
  }
  joinKnots(spine, 0);
  joinKnots(spine, 1);
}
