import { clamp, fractionOf, mix, TURN, wave } from '../maths.js';
import { ERROR_INK, FILL_INK, HOLLOW_INK, LINE_INK } from '../palette.js';
import { GROUND_Y, POSE_HALF_HEIGHT, POSE_HALF_WIDTH, ROLES, type DotBuffer } from './dots.js';
import type { Mood } from './mood.js';
import { SPINE_SEGMENTS, type Rig } from './rig.js';
import { KNOT_SIZE } from './spine.js';

const TEAR_HALF_GAP = 0.048;
const TORN_EDGE = 0.05;
const LAST_ALONG = SPINE_SEGMENTS - 0.001;

/** Where each dot lies on the unbent body. It starts as a copy of the rig's. */
export interface Flesh {
  readonly along: Float64Array;
  readonly across: Float64Array;
}

/** The fin bends, more towards its tip, so that its root stays joined to the body. */
export function moveFin({ along, across }: Flesh, rig: Rig, mood: Mood): void {
  const paddling = 0.16 - 0.11 * mood.doze + 0.07 * mood.roll;
  const waving = 0.28 * Math.sin(mood.seconds * TURN * 1.2) - 0.22;
  // The stroke is mostly forwards, since a fin that swings back folds into the belly.
  const stroke = paddling * (Math.sin(mood.strokeSeconds * TURN * 0.36) - 0.7);
  const angle = mix(stroke, waving, mood.call);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const unit = rig.length / SPINE_SEGMENTS;
  const [root, end] = rig.fin;
  for (let dot = root; dot < end; dot++) {
    const x = ((rig.along[dot] as number) - (along[root] as number)) * unit;
    const y = (rig.across[dot] as number) - (across[root] as number);
    const give = (x * x + y * y) / (rig.finReach * rig.finReach);
    const bentX = mix(x, x * cos - y * sin, give);
    along[dot] = clamp((along[root] as number) + bentX / unit, 0, LAST_ALONG);
    across[dot] = (across[root] as number) + mix(y, x * sin + y * cos, give);
  }
}

/** An eye shuts by spreading into a curved lid. */
export function moveEye({ along, across }: Flesh, rig: Rig, mood: Mood): void {
  const blink = Math.max(0, 1 - Math.abs((mood.seconds % 5.3) - 4.7) * 8);
  const shut = Math.max(mood.doze, mood.sleepy, blink);
  const [centre, end] = rig.eye;
  const unit = rig.length / SPINE_SEGMENTS;
  for (let dot = centre + 1; dot < end; dot++) {
    const x = ((rig.along[dot] as number) - (along[centre] as number)) * unit;
    const y = (rig.across[dot] as number) - (across[centre] as number);
    const openX = rig.isUpright ? x * (1 - shut) : x * (1 + 1.8 * shut);
    along[dot] = clamp((along[centre] as number) + openX / unit, 0, LAST_ALONG);
    across[dot] = (across[centre] as number) + (rig.isUpright ? y : mix(y, Math.abs(y), shut));
  }
}

/** Hangs the first `count` dots on the spine. */
export function hangOnSpine(dots: DotBuffer, flesh: Flesh, rig: Rig, spine: Float64Array): void {
  const { x, y, count } = dots;
  const { along, across } = flesh;
  const { depth } = rig;
  const knotSize = KNOT_SIZE | 0;
  for (let dot = 0; dot < count; dot++) {
    const position = along[dot] as number;
    const knot = position | 0;
    const share = position - knot;
    const behind = knot * knotSize;
    const ahead = behind + knotSize;
    const down = across[dot] as number;
    const near = (depth[dot] as number) * (spine[behind + 4] as number);
    const behindX = (spine[behind] as number) + down * (spine[behind + 2] as number);
    const behindY = (spine[behind + 1] as number) + down * (spine[behind + 3] as number);
    const aheadX = (spine[ahead] as number) + down * (spine[ahead + 2] as number);
    const aheadY = (spine[ahead + 1] as number) + down * (spine[ahead + 3] as number);
    x[dot] = behindX + (aheadX - behindX) * share + near;
    y[dot] = behindY + (aheadY - behindY) * share;
  }
}

export function brightnessOf(mood: Mood): number {
  return mix(0.3, 1, mood.lit);
}

function scale(values: Float32Array, count: number, factor: number): void {
  for (let dot = 0; dot < count; dot++) (values[dot] as number) *= factor;
}

/** Light plays over the fill, which drains away when there is no signal. */
export function shadeBody(dots: DotBuffer, rig: Rig, mood: Mood): void {
  const { alpha, ink } = dots;
  const { fillFrom, count, chance, along } = rig;
  const { hollow } = mood;
  const brightness = brightnessOf(mood);
  const fillAlpha = brightness * (1 - hollow);
  const shimmer = fractionOf(mood.seconds * 0.22);
  dots.radius.set(rig.radius);
  if (mood.size !== 1) scale(dots.radius, count, Math.sqrt(mood.size));
  ink.fill(LINE_INK, 0, fillFrom).fill(FILL_INK, fillFrom, count);
  dots.role.fill(ROLES.line, 0, dots.count).fill(ROLES.fill, fillFrom, count);
  alpha.fill(brightness * (1 - 0.15 * hollow), 0, fillFrom);
  for (let dot = fillFrom; dot < count; dot++) {
    const glint = wave(shimmer + (along[dot] as number) * 0.07 + (chance[dot] as number) * 0.4);
    alpha[dot] = fillAlpha * (0.8 + 0.2 * glint);
  }
  if (hollow === 0) return;
  for (let dot = 0; dot < fillFrom; dot++) {
    if ((chance[dot] as number) < hollow) ink[dot] = HOLLOW_INK;
  }
}

/** An error pulls the body apart along a jagged seam, whose lips burn. */
export function tearBody(dots: DotBuffer, rig: Rig, mood: Mood): void {
  const { x, y, ink, count } = dots;
  const { pastSeam, fillFrom } = rig;
  const gap = TEAR_HALF_GAP * mood.tear;
  const gapX = rig.isUpright ? 0 : gap * mood.headFacing;
  const gapY = rig.isUpright ? -gap : -gap * 0.2;
  const edge = TORN_EDGE * mood.tear;
  for (let dot = 0; dot < count; dot++) {
    // The fill lies on either side at random, so a branch here would be slow.
    const side = 2 * Number((pastSeam[dot] as number) > 0) - 1;
    (x[dot] as number) += side * gapX;
    (y[dot] as number) += side * gapY;
  }
  for (let dot = 0; dot < fillFrom; dot++) {
    if (Math.abs(pastSeam[dot] as number) < edge) ink[dot] = ERROR_INK;
  }
  ink.fill(ERROR_INK, rig.count, count);
  dots.alpha.fill(Math.min(1, mood.tear * 3) * brightnessOf(mood), rig.count, count);
}

/** Looping work sets the fill circling. The line drawing holds. */
export function loosenFill({ x, y }: DotBuffer, rig: Rig, mood: Mood): void {
  const { fillFrom, count, chance } = rig;
  const reach = mood.looseness * 0.02;
  const phase = fractionOf(mood.seconds * 0.7);
  for (let dot = fillFrom; dot < count; dot++) {
    const turns = phase + (chance[dot] as number);
    (x[dot] as number) += reach * wave(turns);
    (y[dot] as number) += reach * wave(turns + 0.25);
  }
}

/** Moves dots along one axis, as near to `offset` as keeps all of them within `limit`. */
function shiftWithin(values: Float32Array, count: number, offset: number, limit: number): void {
  let low = 0;
  let high = 0;
  for (let dot = 0; dot < count; dot++) {
    const value = values[dot] as number;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const squeeze = Math.min(1, (2 * limit) / (high - low));
  const shift = clamp(offset, -limit - low * squeeze, limit - high * squeeze);
  for (let dot = 0; dot < count; dot++) values[dot] = (values[dot] as number) * squeeze + shift;
}

/** Puts its feet on the ground. It breathes, and sags when it is sad, asleep or has failed. */
function standBody({ y, count }: DotBuffer, mood: Mood): void {
  let [top, bottom] = [0, 0];
  for (let dot = 0; dot < count; dot++) {
    top = Math.min(top, y[dot] as number);
    bottom = Math.max(bottom, y[dot] as number);
  }
  const breath = 0.012 * (1 + Math.sin(mood.strokeSeconds * TURN * 0.5));
  const sag = 0.14 * Math.max(mood.tear, mood.doze, mood.sad);
  const height = Math.min(1, (2 * GROUND_Y) / (bottom - top)) * (1 - breath - sag);
  for (let dot = 0; dot < count; dot++) y[dot] = GROUND_Y + ((y[dot] as number) - bottom) * height;
}

/** Alone, the body roams. Beside a form it draws back, and ducks as the form passes over it. */
export function placeBody(dots: DotBuffer, mood: Mood): void {
  const x = mix(mood.roamX * 0.3, -0.28 * mood.side, mood.swims ? mood.form : mood.company);
  const ducking = 0.02 + 0.17 * (1 - mood.side * mood.side);
  const y = mix(mood.roamY * 0.16 * (1 - mood.company) + 0.06 * mood.breathe, ducking, mood.form);
  shiftWithin(dots.x, dots.count, x, POSE_HALF_WIDTH - 0.01);
  if (mood.swims) shiftWithin(dots.y, dots.count, y, POSE_HALF_HEIGHT - 0.01);
  else standBody(dots, mood);
}
