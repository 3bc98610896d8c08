import type { Channel, Point } from '@tidepet/core';
import { TURN } from '../maths.js';
import type { Form, Skin } from '../skin.js';
import { arc, curve, path } from './sketch.js';

const CENTRE: Point = [0, 0];

function polar(turns: number, radius: number): Point {
  return [Math.cos(turns * TURN) * radius, Math.sin(turns * TURN) * radius];
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function spiralArm(arm: number): Point[] {
  return times(61, (step) =>
    polar(arm / 3 - (step / 60) * 1.05, 0.04 + 0.96 * (step / 60) ** 1.15),
  );
}

function gearRim(): Point[] {
  const teeth = times(8, (tooth) => [
    polar((tooth - 0.28) / 8, 0.7),
    polar((tooth - 0.16) / 8, 0.98),
    polar((tooth + 0.16) / 8, 0.98),
    polar((tooth + 0.28) / 8, 0.7),
  ]);
  return [...teeth.flat(), polar(-0.28 / 8, 0.7)];
}

function bookPage(side: number): Point[][] {
  const across = (y: number, from: number, to: number): Point[] =>
    curve(side * from, y, (side * (from + to)) / 2, y - 0.14, side * to, y - 0.12);
  return [
    [...across(-0.52, 0, 0.98), ...across(0.72, 0, 0.98).reverse()],
    ...[-0.1, 0.3].map((y) => across(y, 0.22, 0.76)),
  ];
}

function task(row: number): Point[][] {
  const y = (row - 1) * 0.6;
  const tick = path(-0.9, y, -0.74, y + 0.17, -0.44, y - 0.2);
  const box = path(
    -0.86,
    y - 0.17,
    -0.52,
    y - 0.17,
    -0.52,
    y + 0.17,
    -0.86,
    y + 0.17,
    -0.86,
    y - 0.17,
  );
  const bar = path(-0.2, y - 0.06, 0.9, y - 0.06, 0.9, y + 0.06, -0.2, y + 0.06, -0.2, y - 0.06);
  return [row < 2 ? tick : box, bar];
}

function satellite(index: number): Point[][] {
  const turns = index / 5 - 0.25;
  return [[polar(turns, 0.26), polar(turns, 0.62)], arc(polar(turns, 0.8), 0.18)];
}

function swell(y: number): Point[] {
  return times(41, (step) => [step / 22 - 0.91, y + 0.13 * Math.sin((step / 24) * TURN)]);
}

function drawForms(): Readonly<Record<Channel, Form>> {
  return {
    reasoning: { name: 'whirlpool', motion: 'spin', lines: times(3, spiralArm) },
    tool: { name: 'gear', motion: 'spin', lines: [gearRim(), arc(CENTRE, 0.3)] },
    memory: { name: 'book', lines: [...bookPage(-1), path(0, -0.52, 0, 0.72), ...bookPage(1)] },
    code: {
      name: 'prompt',
      motion: 'pulse',
      lines: [
        path(-0.9, -0.48, -0.7, -0.7, 0.06, 0, -0.7, 0.7, -0.9, 0.48, -0.38, 0, -0.9, -0.48),
        path(0.1, 0.46, 0.92, 0.46, 0.92, 0.7, 0.1, 0.7, 0.1, 0.46),
      ],
    },
    filesystem: {
      name: 'folder',
      lines: [
        path(-0.92, 0.68, -0.92, -0.72, -0.36, -0.72, -0.18, -0.48, 0.7, -0.48, 0.7, -0.16),
        path(-0.92, 0.68, -0.58, -0.16, 1, -0.16, 0.68, 0.68, -0.92, 0.68),
      ],
    },
    network: {
      name: 'globe',
      motion: 'pulse',
      lines: [
        arc(CENTRE, 0.92),
        arc(CENTRE, 0.42, 0.92),
        path(-0.86, -0.32, 0.86, -0.32),
        path(-0.86, 0.32, 0.86, 0.32),
      ],
    },
    browser: {
      name: 'window',
      lines: [
        path(-0.95, -0.76, 0.95, -0.76, 0.95, 0.76, -0.95, 0.76, -0.95, -0.76),
        path(-0.95, -0.4, 0.95, -0.4),
        ...[-0.76, -0.54, -0.32].map((x) => arc([x, -0.58], 0.025)),
        path(-0.15, -0.16, 0.44, 0.2, 0.15, 0.26, 0, 0.53, -0.15, -0.16),
      ],
    },
    communication: {
      name: 'speech bubble',
      motion: 'pulse',
      lines: [
        [...arc([0, -0.14], 0.96, 0.66, 0.365, 1.29), ...path(-0.76, 0.86, -0.635, 0.355)],
        ...[-0.42, 0, 0.42].map((x) => arc([x, -0.14], 0.07)),
      ],
    },
    agent: {
      name: 'hub',
      motion: 'spin',
      lines: [arc(CENTRE, 0.26), ...times(5, satellite).flat()],
    },
    orchestration: { name: 'checklist', lines: times(3, task).flat() },
    error: {
      name: 'lightning',
      motion: 'pulse',
      lines: [
        path(
          0.36,
          -0.98,
          -0.58,
          0.16,
          -0.08,
          0.16,
          -0.36,
          0.98,
          0.58,
          -0.2,
          0.08,
          -0.2,
          0.36,
          -0.98,
        ),
      ],
    },
    human: {
      name: 'person',
      motion: 'pulse',
      lines: [arc([0, -0.46], 0.38), [...arc([0, 0.76], 0.72, 0.66, 0.5, 1), [-0.72, 0.76]]],
    },
    other: { name: 'waves', motion: 'ripple', lines: [-0.5, 0, 0.5].map(swell) },
  };
}

/** They are drawn on first use, since most commands show no pet. */
let defaultForms: Readonly<Record<Channel, Form>> | undefined;

export function formOf(skin: Skin, channel: Channel): Form {
  defaultForms ??= drawForms();
  return skin.forms?.[channel] ?? defaultForms[channel];
}
