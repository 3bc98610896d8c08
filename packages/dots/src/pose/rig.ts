import { createRandom, type Point } from '@tidepet/core';
import { boundsOf, distance, dotsAlong } from '../art/sketch.js';
import { clamp, mix } from '../maths.js';
import type { DotRange, Skin } from '../skin.js';
import { DOT_RADIUS } from './dots.js';
import { columnsOf, rigForms, type Columns, type RiggedForm } from './rigForms.js';

export const SPINE_SEGMENTS = 16;
const MAX_YOUNG_DOTS = 90;
const SLICES = 40;
const SEAM_DOTS = 44;
const SEAM_TOOTH = 0.13;

/**
 * All that can be worked out from a skin once. Its body lies head to the right, and its dots are
 * in runs: the lines, the fill that stays, the fill that is lent to forms, and the lips of a tear.
 */
export interface Rig {
  readonly fillFrom: number;
  readonly lentFrom: number;
  /** The body's dots, without the lips. */
  readonly count: number;
  readonly isUpright: boolean;
  readonly length: number;
  /** From 0 at the tail to `SPINE_SEGMENTS` at the head. */
  readonly along: Float64Array;
  readonly across: Float64Array;
  /** Towards the viewer, so that a turning body has girth. Lines have none, and stay sharp. */
  readonly depth: Float64Array;
  readonly radius: Float32Array;
  /** A fixed random number in 0..1. */
  readonly chance: Float64Array;
  /** How far ahead of the line on which an error tears the body. */
  readonly pastSeam: Float64Array;
  readonly eye: DotRange;
  readonly fin: DotRange;
  /** From the fin's root to its tip. */
  readonly finReach: number;
  /** The dot from which breath rises. */
  readonly blowhole: number;
  readonly forms: readonly RiggedForm[];
  readonly young: Columns;
}

function fitInto(points: readonly Point[], width: number, height: number): Point[] {
  const { left, right, top, bottom } = boundsOf(points);
  const scale = Math.min(width / (right - left), height / (bottom - top), Number.MAX_VALUE);
  return points.map(([x, y]) => [
    (x - (left + right) / 2) * scale,
    (y - (top + bottom) / 2) * scale,
  ]);
}

function isIn(index: number, [from, to]: DotRange = [0, 0]): boolean {
  return index >= from && index < to;
}

/** Indexes into the skin's body. The eye and the fin always count as lines. */
function lineIndexesOf({ body, lineCount, eye, fin }: Skin): number[] {
  const isLine = (index: number): boolean =>
    lineCount === undefined ? index % 3 === 0 : index < lineCount;
  return [...body.keys()].filter((index) => isLine(index) || isIn(index, eye) || isIn(index, fin));
}

function rangeAmong(lineIndexes: readonly number[], [from, to]: DotRange = [0, 0]): DotRange {
  const start = Math.max(0, lineIndexes.indexOf(from));
  return [start, start + to - from];
}

/** Treats each slice of the fill as round: lit from above, with dots on either flank. */
function modelFill(fill: readonly Point[], length: number): { girth: number; size: number }[] {
  const sliceOf = ([x]: Point): number => Math.round((x / length + 0.5) * SLICES);
  const slices = Array.from({ length: SLICES + 1 }, (_, slice) =>
    boundsOf(fill.filter((dot) => Math.abs(sliceOf(dot) - slice) <= 1)),
  );
  return fill.map((dot) => {
    const [x, y] = dot;
    const { top, bottom } = slices[sliceOf(dot)] ?? { top: y, bottom: y };
    const girth = Math.sqrt((y - top) * (bottom - y)) * mix(0.2, 0.6, x / length + 0.5);
    return { girth, size: mix(1.35, 0.78, (y - top) / (bottom - top) || 0) };
  });
}

/** A zigzag across the fill, a little behind its middle. */
function seamOf(fill: readonly Point[]): (y: number) => number {
  const middle = fill.reduce((sum, [x]) => sum + x, 0) / (fill.length || 1);
  return (y) => {
    const tooth = Math.abs(y / SEAM_TOOTH - Math.round(y / SEAM_TOOTH));
    return middle - 0.12 + tooth * 0.12 - y * 0.2;
  };
}

function lipAlong(seam: (y: number) => number, body: readonly Point[]): Point[] {
  const { top, bottom } = boundsOf(body.filter(([x, y]) => Math.abs(x - seam(y)) < 0.012));
  if (!(top < bottom)) return [];
  const heights = Array.from({ length: 200 }, (_, step) => mix(top, bottom, step / 199));
  return dotsAlong([heights.map((y): Point => [seam(y), y])], SEAM_DOTS);
}

function blowholeOf(lines: readonly Point[], isUpright: boolean, length: number): number {
  const scores = lines.map(([x, y]) => (isUpright ? -x : y + Math.abs(x - length * 0.26)));
  return scores.indexOf(Math.min(...scores));
}

function reachOf([root = [0, 0], ...others]: readonly Point[]): number {
  return Math.max(1e-6, ...others.map((dot) => distance(root, dot)));
}

function youngOf(skin: Skin, lineIndexes: readonly number[]): Columns {
  const stride = Math.ceil(lineIndexes.length / MAX_YOUNG_DOTS);
  const thinned = new Set(lineIndexes.filter((_, order) => order % stride === 0));
  const young = skin.young ?? skin.body.filter((_, index) => thinned.has(index));
  return columnsOf(fitInto(young, 0.29, 0.15));
}

export function createRig(skin: Skin): Rig {
  const isUpright = skin.heading === 'up';
  const body = isUpright
    ? fitInto(skin.body, 0.8, 0.74).map(([x, y]): Point => [-y, x])
    : fitInto(skin.body, 1.16, 0.58);
  const length = Math.max(boundsOf(body).right * 2, 0.01);
  const lineIndexes = lineIndexesOf(skin);
  const lineSet = new Set(lineIndexes);
  const lines = body.filter((_, index) => lineSet.has(index));
  const loose = body.filter((_, index) => !lineSet.has(index));
  const kept = loose.filter((_, order) => order % 2 === 0);
  const lent = loose.filter((_, order) => order % 2 === 1).sort(([x], [otherX]) => otherX - x);
  const fill = modelFill([...kept, ...lent], length);
  const seam = seamOf(loose);
  const lip = lipAlong(seam, body);
  const dots = [...lines, ...kept, ...lent, ...lip, ...lip];
  const fin = rangeAmong(lineIndexes, skin.fin);
  const random = createRandom(body.length);
  const pastSeam = Float64Array.from(dots, ([x, y]) => x - seam(y));
  pastSeam.fill(1e-6, body.length).fill(-1e-6, body.length + lip.length);
  pastSeam.fill(pastSeam[fin[0]] ?? 0, ...fin);
  const fillOf = (dot: number): (typeof fill)[number] | undefined => fill[dot - lines.length];
  return {
    fillFrom: lines.length,
    lentFrom: lines.length + kept.length,
    count: body.length,
    isUpright,
    length,
    along: Float64Array.from(dots, ([x]) => clamp(x / length + 0.5, 0, 0.9999) * SPINE_SEGMENTS),
    across: Float64Array.from(dots, ([, y]) => y),
    depth: Float64Array.from(dots, (_, dot) => (fillOf(dot)?.girth ?? 0) * (dot % 2 ? 1 : -1)),
    radius: Float32Array.from(dots, (_, dot) => DOT_RADIUS * (fillOf(dot)?.size ?? 1)),
    chance: Float64Array.from(dots, random),
    pastSeam,
    eye: rangeAmong(lineIndexes, skin.eye),
    fin,
    finReach: reachOf(lines.slice(...fin)),
    blowhole: blowholeOf(lines, isUpright, length),
    forms: rigForms(skin, lent.length),
    young: youngOf(skin, lineIndexes),
  };
}
