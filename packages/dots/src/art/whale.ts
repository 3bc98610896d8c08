import type { Point } from '@tidepet/core';
import type { Skin } from '../skin.js';
import { arc, curve, distance, dotsAlong, dotsWithin, isInside, path } from './sketch.js';

const EYE: Point = [60, -6];

function drawOutline(): Point[] {
  const back = curve(100, 3, 98, -9, 88, -21, 69, -29, 45, -32, 20, -30, -1, -25, -13, -21);
  const dorsalFin = [
    ...curve(-13, -21, -21, -25, -29, -26),
    ...curve(-29, -26, -27, -20, -30, -14),
  ];
  const upperFluke = curve(-30, -14, -44, -9, -56, -9, -65, -14, -68, -26, -76, -37, -89, -44);
  const notch = [
    ...curve(-89, -44, -86, -34, -85, -24, -80, -15),
    ...curve(-80, -15, -89, -11, -95, -4, -104, 2),
  ];
  const lowerFluke = curve(-104, 2, -91, 5, -79, 2, -71, -1);
  const belly = curve(
    -71,
    -1,
    -59,
    7,
    -41,
    17,
    -16,
    27,
    12,
    33,
    42,
    34,
    68,
    30,
    87,
    21,
    97,
    11,
    100,
    3,
  );
  return [...back, ...dorsalFin, ...upperFluke, ...notch, ...lowerFluke, ...belly];
}

function drawYoung(): Point[] {
  const back = curve(50, 4, 44, -12, 24, -19, 0, -14, -20, -5, -32, -8);
  const flukes = path(-32, -8, -40, -25, -42, -11, -55, -5, -36, 0);
  const belly = curve(-36, 0, -20, 11, 4, 19, 30, 18, 45, 12, 50, 4);
  const flipper = path(16, 12, 5, 27);
  return [...dotsAlong([back, flukes, belly, flipper], 71), [30, -2]];
}

function drawWhale(): Skin {
  const outline = drawOutline();
  const flipper = [
    ...curve(41, 17, 37, 30, 25, 43, 7, 51),
    ...curve(7, 51, 11, 40, 17, 28, 21, 18),
  ];
  const mouth = curve(99, 6, 88, 9, 74, 10, 61, 8, 52, 3);
  const pleats = [curve(88, 15.5, 70, 18.5, 47, 18), curve(76, 23.5, 62, 26, 44, 26)];
  const paleBelly = curve(
    110,
    3,
    88,
    6,
    70,
    6,
    50,
    8,
    30,
    14,
    0,
    19,
    -30,
    17,
    -50,
    17,
    -20,
    60,
    110,
    60,
  );

  const eye = [EYE, ...dotsAlong([arc(EYE, 2.1)], 7)];
  const fin = dotsAlong([flipper], 46);
  const lines = [
    ...eye,
    ...fin,
    ...dotsAlong([outline], 270).filter((dot) => !isInside(dot, flipper)),
    ...dotsAlong([mouth], 26),
    ...dotsAlong(pleats, 34),
  ];
  const isClear = (dot: Point): boolean =>
    distance(dot, EYE) > 9 &&
    !isInside(dot, paleBelly) &&
    lines.every(([x, y]) => (x - dot[0]) ** 2 + (y - dot[1]) ** 2 > 4);
  return {
    name: 'whale',
    body: [...lines, ...dotsWithin(outline, 640, isClear)],
    lineCount: lines.length,
    eye: [0, eye.length],
    fin: [eye.length, eye.length + fin.length],
    young: drawYoung(),
  };
}

function onFirstUse(name: string, draw: () => Skin): Skin {
  let drawn: Skin | undefined;
  const skin = { name };
  for (const key of ['body', 'lineCount', 'eye', 'fin', 'young'] as const) {
    Object.defineProperty(skin, key, { enumerable: true, get: () => (drawn ??= draw())[key] });
  }
  return skin as Skin;
}

/** It is drawn on first use, so a command that shows no whale does not wait for one. */
export const whale: Skin = onFirstUse('whale', drawWhale);
