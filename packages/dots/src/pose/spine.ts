import { clamp, ease, fractionOf, mix, TURN } from '../maths.js';
import type { Beat } from './beat.js';
import { gaitOf, type Gait } from './gait.js';
import type { Mood } from './mood.js';
import { SPINE_SEGMENTS, type Rig } from './rig.js';

/** A knot is six numbers: x and y of its place, of the body's down, and of the body's near side. */
export const KNOT_SIZE = 6;
const PIVOT_KNOT = 9;

export function createSpine(): Float64Array {
  return new Float64Array((SPINE_SEGMENTS + 1) * KNOT_SIZE);
}

function bendOf(gait: Gait, seconds: number, tailward: number): number {
  const phase = fractionOf(seconds * gait.beatsPerSecond) - tailward * gait.waves + 0.1;
  return gait.swing * (0.1 + tailward * tailward) * Math.sin(phase * TURN);
}

/** Radians, nose down. Beside a form there is less room to tilt. */
function pitchOf(mood: Mood, formShare: number): number {
  const travel = clamp(mood.sinking * 30, -0.24, 0.24) + mood.dive * 0.2 - mood.breathe * 0.1;
  const nodding = mood.call * 0.06 * Math.sin(mood.seconds * TURN * 0.6);
  const alert = Math.max(mood.orient, mood.attention) * 0.17 + mood.wake * 0.2;
  return travel * (1 - 0.55 * formShare) * (1 - mood.orient) + mood.doze * 0.06 - alert + nodding;
}

function rollOf(mood: Mood, tailward: number): number {
  const rocking = mood.roll * 0.3 * Math.sin(mood.seconds * 1.7 - tailward);
  return rocking + TURN * ease(mood.barrel * 1.25 - tailward * 0.25);
}

/** Adds up the steps between knots, outwards from the one that stays put. */
function joinKnots(spine: Float64Array, axis: 0 | 1): void {
  let position = 0;
  let lastStep = 0;
  for (let knot = 0; knot <= SPINE_SEGMENTS; knot++) {
    const step = spine[knot * KNOT_SIZE + axis] ?? 0;
    position += (lastStep + step) / 2;
    spine[knot * KNOT_SIZE + axis] = position;
    lastStep = step;
  }
  const middle = spine[(SPINE_SEGMENTS / 2) * KNOT_SIZE + axis] ?? 0;
  const origin = axis === 0 ? middle : (spine[PIVOT_KNOT * KNOT_SIZE + axis] ?? 0);
  for (let at = axis; at < spine.length; at += KNOT_SIZE) spine[at] = (spine[at] ?? 0) - origin;
}

/** Bends, turns and rolls the spine in three dimensions, as it is seen from the side. */
export function bendSpine(
  spine: Float64Array,
  rig: Rig,
  mood: Mood,
  beat: Beat,
  usesForms: boolean,
): void {
  const [from, to] = [gaitOf(beat.from, usesForms), gaitOf(beat.to, usesForms)];
  const vigour = 1 - 0.7 * mood.doze - 0.45 * mood.drift + 0.4 * mood.wake;
  const lean = rig.isUpright
    ? mood.side * 0.12 - Math.PI / 2
    : pitchOf(mood, usesForms ? beat.work : 0);
  const arch = mood.wake * 0.4 - mood.dive * -0.3 + mood.doze * 0.3;
  const scale = 1 + 0.07 * mood.approach;
  const step = (scale * rig.length) / SPINE_SEGMENTS;
  for (let knot = 0; knot <= SPINE_SEGMENTS; knot++) {
    const tailward = 1 - knot / SPINE_SEGMENTS;
    let bend = bendOf(to, mood.seconds, tailward);
    if (from !== to) bend = mix(bendOf(from, mood.seconds, tailward), bend, ease(beat.progress));
    const pitch = lean + bend * vigour - arch * tailward * tailward;
    const facing = rig.isUpright ? 1 : mix(mood.headFacing, mood.tailFacing, tailward);
    const yaw = ((1 - facing) * Math.PI) / 2;
    const roll = rollOf(mood, tailward);
    const [downX, downY] = [-Math.sin(pitch) * Math.cos(yaw), Math.cos(pitch)];
    const nearX = Math.sin(yaw);
    const [upright, tipped] = [scale * Math.cos(roll), scale * Math.sin(roll)];
    const at = knot * KNOT_SIZE;
    spine[at] = step * downY * Math.cos(yaw);
    spine[at + 1] = step * Math.sin(pitch);
    spine[at + 2] = downX * upright + nearX * tipped;
    spine[at + 3] = downY * upright;
    spine[at + 4] = nearX * upright - downX * tipped;
    spine[at + 5] = -downY * tipped;
  }
  joinKnots(spine, 0);
  joinKnots(spine, 1);
}
