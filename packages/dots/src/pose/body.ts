import { clamp, fractionOf, mix, TURN, wave } from '../maths.js';
import { ERROR_INK, FILL_INK, HOLLOW_INK } from '../palette.js';
import { POSE_HALF_HEIGHT, POSE_HALF_WIDTH, type DotBuffer } from './dots.js';
import type { Mood } from './mood.js';
import { SPINE_SEGMENTS, type Rig } from './rig.js';
import { KNOT_SIZE } from './spine.js';

const TEAR_HALF_GAP = 0.042;
const TORN_EDGE = 0.075;

/** Where each dot lies on the unbent body. It starts as a copy of the rig's. */
export interface Flesh {
  readonly along: Float32Array;
  readonly across: Float32Array;
}

export function moveFinAndEye(flesh: Flesh, rig: Rig, mood: Mood): void {
  const paddling = 0.13 * (1 - 0.7 * mood.doze) * Math.sin(mood.seconds * TURN * 0.36);
  const angle = paddling + mood.call * (0.36 * Math.sin(mood.seconds * TURN * 1.2) - 0.25);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const unit = rig.length / SPINE_SEGMENTS;
  const [rootAlong, rootAcross] = [rig.along[rig.fin[0]] ?? 0, rig.across[rig.fin[0]] ?? 0];
  for (let dot = rig.fin[0]; dot < rig.fin[1]; dot++) {
    const x = ((rig.along[dot] ?? 0) - rootAlong) * unit;
    const y = (rig.across[dot] ?? 0) - rootAcross;
    flesh.along[dot] = clamp(rootAlong + (x * cos - y * sin) / unit, 0, SPINE_SEGMENTS - 0.001);
    flesh.across[dot] = rootAcross + x * sin + y * cos;
  }
  const blink = Math.max(0, 1 - Math.abs((mood.seconds % 5.3) - 4.7) * 8);
  const shut = Math.max(mood.doze, blink);
  const [eyeAlong, eyeAcross] = [rig.along[rig.eye[0]] ?? 0, rig.across[rig.eye[0]] ?? 0];
  for (let dot = rig.eye[0]; dot < rig.eye[1]; dot++) {
    const along = mix(rig.along[dot] ?? 0, eyeAlong, rig.isUpright ? shut : -shut);
    flesh.along[dot] = clamp(along, 0, SPINE_SEGMENTS - 0.001);
    if (!rig.isUpright) flesh.across[dot] = mix(rig.across[dot] ?? 0, eyeAcross, shut);
  }
}

/** Hangs every dot on the spine. */
export function hangOnSpine(dots: DotBuffer, flesh: Flesh, rig: Rig, spine: Float64Array): void {
  const { x, y } = dots;
  const { along, across } = flesh;
  const { count, depth } = rig;
  for (let dot = 0; dot < count; dot++) {
    const position = along[dot] ?? 0;
    const knot = position | 0;
    const at = knot * KNOT_SIZE;
    const down = across[dot] ?? 0;
    const near = depth[dot] ?? 0;
    const behindX = (spine[at] ?? 0) + down * (spine[at + 2] ?? 0) + near * (spine[at + 4] ?? 0);
    const behindY =
      (spine[at + 1] ?? 0) + down * (spine[at + 3] ?? 0) + near * (spine[at + 5] ?? 0);
    const aheadX =
      (spine[at + 6] ?? 0) + down * (spine[at + 8] ?? 0) + near * (spine[at + 10] ?? 0);
    const aheadY =
      (spine[at + 7] ?? 0) + down * (spine[at + 9] ?? 0) + near * (spine[at + 11] ?? 0);
    x[dot] = behindX + (aheadX - behindX) * (position - knot);
    y[dot] = behindY + (aheadY - behindY) * (position - knot);
  }
  dots.count = count;
}

export function brightnessOf(mood: Mood): number {
  return mix(0.3, 1, mood.lit);
}

/** Light plays over the fill, which drains away when there is no signal. */
export function shadeBody(dots: DotBuffer, rig: Rig, mood: Mood): void {
  const { alpha, ink } = dots;
  const { count, chance, along } = rig;
  const { hollow } = mood;
  const brightness = brightnessOf(mood);
  const lineAlpha = brightness * (1 - 0.15 * hollow);
  const fillAlpha = brightness * (1 - hollow);
  const shimmer = fractionOf(mood.seconds * 0.22);
  dots.radius.set(rig.radius);
  ink.set(rig.ink);
  for (let dot = 0; dot < count; dot++) {
    if (ink[dot] === FILL_INK) {
      const glint = wave(shimmer + (along[dot] ?? 0) * 0.07 + (chance[dot] ?? 0) * 0.4);
      alpha[dot] = fillAlpha * (0.78 + 0.22 * glint);
    } else {
      alpha[dot] = lineAlpha;
      if ((chance[dot] ?? 0) < hollow) ink[dot] = HOLLOW_INK;
    }
  }
}

/** An error pulls the body apart along a jagged seam, whose edges burn. */
export function tearBody(dots: DotBuffer, rig: Rig, mood: Mood): void {
  const { x, y, ink } = dots;
  const gap = TEAR_HALF_GAP * mood.tear;
  const gapX = rig.isUpright ? 0 : gap * mood.headFacing;
  const gapY = rig.isUpright ? -gap : -gap * 0.3;
  const edge = TORN_EDGE * mood.tear;
  for (let dot = 0; dot < rig.count; dot++) {
    const pastSeam = rig.pastSeam[dot] ?? 0;
    const side = pastSeam > 0 ? 1 : -1;
    x[dot] = (x[dot] ?? 0) + side * gapX;
    y[dot] = (y[dot] ?? 0) + side * gapY;
    if (pastSeam * side < edge * (0.6 + (rig.chance[dot] ?? 0))) ink[dot] = ERROR_INK;
  }
}

/** Looping work sets the fill circling. The line drawing holds. */
export function loosenFill(dots: DotBuffer, rig: Rig, mood: Mood): void {
  const reach = mood.looseness * 0.025;
  const phase = fractionOf(mood.seconds * 0.7);
  for (let dot = 0; dot < rig.count; dot++) {
    if (rig.ink[dot] !== FILL_INK) continue;
    const turns = phase + (rig.chance[dot] ?? 0);
    dots.x[dot] = (dots.x[dot] ?? 0) + reach * wave(turns);
    dots.y[dot] = (dots.y[dot] ?? 0) + reach * wave(turns + 0.25);
  }
}

/** Moves dots along one axis, as near to `offset` as keeps all of them within `limit`. */
function shiftWithin(values: Float32Array, count: number, offset: number, limit: number): void {
  let low = 0;
  let high = 0;
  for (let dot = 0; dot < count; dot++) {
    const value = values[dot] ?? 0;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const squeeze = Math.min(1, (2 * limit) / (high - low));
  const shift = clamp(offset, -limit - low * squeeze, limit - high * squeeze);
  for (let dot = 0; dot < count; dot++) values[dot] = (values[dot] ?? 0) * squeeze + shift;
}

/** Alone, the body roams. Beside a form it draws back, and ducks as the form passes over it. */
export function placeBody(dots: DotBuffer, mood: Mood, formShare: number, podShare: number): void {
  const x = mix(mood.roamX * 0.4, -0.28 * mood.side, formShare);
  const ducking = 0.03 + 0.17 * (1 - mood.side * mood.side);
  const y = mix(mood.roamY * 0.2 * (1 - podShare), ducking, formShare);
  shiftWithin(dots.x, dots.count, x, POSE_HALF_WIDTH - 0.01);
  shiftWithin(dots.y, dots.count, y, POSE_HALF_HEIGHT - 0.01);
}
