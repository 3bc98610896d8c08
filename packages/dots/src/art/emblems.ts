import type { Point } from '@tidepet/core';
import type { LookMood } from '../look.js';
import type { Form } from '../skin.js';
import { arc, curve, dotsAlong, path } from './sketch.js';

/** The forms of a turn that is over. */
export const TICK: Form = {
  name: 'tick',
  lines: [arc([0, 0], 0.92), path(-0.46, 0.02, -0.14, 0.36, 0.48, -0.34)],
  motion: 'pulse',
};

export const CROSS: Form = {
  name: 'cross',
  lines: [
    path(-0.8, -0.52, -0.52, -0.8, 0, -0.28, 0.52, -0.8, 0.8, -0.52, 0.28, 0, 0.8, 0.52),
    path(0.8, 0.52, 0.52, 0.8, 0, 0.28, -0.52, 0.8, -0.8, 0.52, -0.28, 0, -0.8, -0.52),
  ],
  motion: 'pulse',
};

export const EMBLEM_DOTS = 44;

type Emblem = () => readonly Point[];

/** It is drawn on first use, since most commands show no pet. */
function emblem(drawLines: () => Point[][]): Emblem {
  let points: Point[] | undefined;
  return () => (points ??= dotsAlong(drawLines(), EMBLEM_DOTS));
}

/** A heart, a fish, a teardrop and a crescent moon, each within ±1.3. */
export const MOOD_EMBLEMS: Readonly<Record<LookMood, Emblem>> = {
  content: () => [],
  happy: emblem(() => [
    curve(0, 0.95, -0.85, 0.05, -0.9, -0.6, -0.4, -0.85, 0, -0.4),
    curve(0, -0.4, 0.4, -0.85, 0.9, -0.6, 0.85, 0.05, 0, 0.95),
  ]),
  hungry: emblem(() => [
    curve(-1.3, -0.5, -0.5, 0.2, 0.4, 0.55, 1.3, 0),
    curve(1.3, 0, 0.4, -0.55, -0.5, -0.2, -1.3, 0.5),
    path(-1.3, 0.5, -1.3, -0.5),
  ]),
  sad: emblem(() => [[...path(0, -1), ...arc([0, 0.35], 0.6, 0.6, -0.07, 0.57), ...path(0, -1)]]),
  sleepy: emblem(() => [
    arc([0, 0], 0.95, 0.95, 0.1, 0.75),
    curve(0, -0.95, -0.25, -0.3, 0.1, 0.4, 0.77, 0.56),
  ]),
};

export const STAR = emblem(() => [
  Array.from({ length: 11 }, (_, corner): Point => {
    const [radius, angle] = [corner % 2 ? 0.45 : 1.1, (corner * Math.PI) / 5];
    return [radius * Math.sin(angle), 0.1 - radius * Math.cos(angle)];
  }),
]);

/** From 0 to 9, each within ±0.55 by ±1. */
export const DIGITS: readonly Emblem[] = [
  emblem(() => [arc([0, 0], 0.55, 1)]),
  emblem(() => [path(-0.4, -0.6, 0.1, -1, 0.1, 1)]),
  emblem(() => [[...arc([0, -0.5], 0.5, 0.5, 0.5, 1.08), ...path(-0.55, 1, 0.55, 1)]]),
  emblem(() => [arc([0, -0.53], 0.48, 0.47, 0.55, 1.25), arc([0, 0.47], 0.55, 0.53, 0.75, 1.45)]),
  emblem(() => [path(0.3, 1, 0.3, -1, -0.55, 0.45, 0.55, 0.45)]),
  emblem(() => [[...path(0.5, -1, -0.4, -1), ...arc([0, 0.38], 0.55, 0.62, 0.6, 1.42)]]),
  emblem(() => [curve(0.35, -1, -0.3, -0.5, -0.55, 0.42), arc([0, 0.42], 0.55, 0.58)]),
  emblem(() => [path(-0.55, -1, 0.55, -1, -0.15, 1)]),
  emblem(() => [arc([0, -0.55], 0.45), arc([0, 0.45], 0.55)]),
  emblem(() => [arc([0, -0.42], 0.55, 0.58), curve(0.55, -0.42, 0.3, 0.5, -0.35, 1)]),
];
