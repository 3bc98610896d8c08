import { CHANNELS, createRandom, type Point } from '@tidepet/core';
import { formOf } from '../art/forms.js';
import { boundsOf, dotsAlong } from '../art/sketch.js';
import { clamp, fractionOf, mix } from '../maths.js';
import { FILL_INK, LINE_INK } from '../palette.js';
import type { DotRange, FormMotion, Skin } from '../skin.js';
import { DOT_RADIUS } from './dots.js';

export const SPINE_SEGMENTS = 16;
const MAX_YOUNG_DOTS = 72;
const DEPTH_SLICES = 40;

export interface RiggedForm {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly motion: FormMotion;
}

/** All that can be worked out from a skin once. Its body lies head to the right. */
export interface Rig {
  readonly count: number;
  readonly isUpright: boolean;
  readonly length: number;
  /** From 0 at the tail to `SPINE_SEGMENTS` at the head. */
  readonly along: Float32Array;
  readonly across: Float32Array;
  /** Towards the viewer, so that a turning body has girth. */
  readonly depth: Float32Array;
  readonly radius: Float32Array;
  readonly ink: Uint8Array;
  /** A fixed random number in 0..1. */
  readonly chance: Float32Array;
  /** How far ahead of the line on which an error tears the body. */
  readonly pastSeam: Float32Array;
  /** The dots that make forms, head first. */
  readonly lent: Uint16Array;
  readonly eye: DotRange;
  readonly fin: DotRange;
  /** The dot from which breath rises. */
  readonly blowhole: number;
  readonly forms: readonly RiggedForm[];
  readonly young: { readonly x: Float32Array; readonly y: Float32Array };
}

function fitInto(points: readonly Point[], width: number, height: number): Point[] {
  const { left, right, top, bottom } = boundsOf(points);
  const scale = Math.min(width / (right - left), height / (bottom - top));
  return points.map(([x, y]) => [
    (x - (left + right) / 2) * scale,
    (y - (top + bottom) / 2) * scale,
  ]);
}

function columnsOf(points: readonly Point[]): Rig['young'] {
  return { x: Float32Array.from(points, ([x]) => x), y: Float32Array.from(points, ([, y]) => y) };
}

/** Treats each slice of the body as round, and puts its dots on either flank. */
function depthsOf(body: readonly Point[], shares: readonly number[]): Float32Array {
  const sliceOf = (index: number): number => Math.floor((shares[index] ?? 0) * DEPTH_SLICES);
  const slices = Array.from({ length: DEPTH_SLICES }, (_, slice) =>
    boundsOf(body.filter((_, index) => sliceOf(index) === slice)),
  );
  return Float32Array.from(body, ([, y], index) => {
    const { top, bottom } = slices[sliceOf(index)] ?? { top: y, bottom: y };
    const girth = Math.sqrt((y - top) * (bottom - y)) * mix(0.45, 0.9, shares[index] ?? 0);
    return index & 2 ? girth : -girth;
  });
}

function blowholeOf(body: readonly Point[], x: number): number {
  const scores = body.map((dot) => dot[1] + Math.abs(dot[0] - x));
  return scores.indexOf(Math.min(...scores));
}

function youngOf(skin: Skin, lines: readonly Point[]): Rig['young'] {
  const stride = Math.ceil(lines.length / MAX_YOUNG_DOTS);
  const thinned = lines.filter((_, index) => index % stride === 0);
  return columnsOf(fitInto(skin.young ?? thinned, 0.29, 0.15));
}

function zigzag(y: number): number {
  return Math.abs(fractionOf(y / 0.15) - 0.5) * 0.13 - y * 0.2 - 0.04;
}

export function createRig(skin: Skin): Rig {
  const isUpright = skin.heading === 'up';
  const body = isUpright
    ? fitInto(skin.body, 0.8, 0.72).map(([x, y]): Point => [-y, x])
    : fitInto(skin.body, 1.16, 0.56);
  const length = Math.max(boundsOf(body).right * 2, 0.01);
  const shares = body.map(([x]) => clamp(x / length + 0.5, 0, 0.9999));
  const isLine = (index: number): boolean =>
    skin.lineCount === undefined ? index % 3 === 0 : index < skin.lineCount;
  const lent = [...body.keys()]
    .filter((index) => !isLine(index))
    .filter((_, order) => order % 2 === 1)
    .sort((first, second) => (shares[second] ?? 0) - (shares[first] ?? 0));
  const random = createRandom(body.length);
  const sizeOf = (index: number): number => (isLine(index) ? 1 : mix(0.7, 1.2, random()));
  return {
    count: body.length,
    isUpright,
    length,
    along: Float32Array.from(shares, (share) => share * SPINE_SEGMENTS),
    across: Float32Array.from(body, ([, y]) => y),
    depth: depthsOf(body, shares),
    radius: Float32Array.from(body, (_, index) => DOT_RADIUS * sizeOf(index)),
    ink: Uint8Array.from(body, (_, index) => (isLine(index) ? LINE_INK : FILL_INK)),
    chance: Float32Array.from(body, random),
    pastSeam: Float32Array.from(body, ([x, y]) => x - zigzag(y)),
    lent: Uint16Array.from(lent),
    eye: skin.eye ?? [0, 0],
    fin: skin.fin ?? [0, 0],
    blowhole: isUpright ? shares.indexOf(Math.max(...shares)) : blowholeOf(body, length * 0.28),
    forms: CHANNELS.map((channel) => {
      const { lines, motion = 'sway' } = formOf(skin, channel);
      return { ...columnsOf(dotsAlong(lines, lent.length)), motion };
    }),
    young: youngOf(
      skin,
      skin.body.filter((_, index) => isLine(index)),
    ),
  };
}
