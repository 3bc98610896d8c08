import type { Skin } from '@tidepet/dots';
import { tag, type Markup } from '../markup.js';
import type { Interval, TimeScale } from './timeScale.js';

/** Something on a timeline that a person can ask about, and go to. */
export interface Target {
  readonly title: string;
  readonly detail: string;
  readonly atMs: number;
  /** It stands for several things, which last until then. */
  readonly untilMs?: number | undefined;
}

/** In pixels. */
interface TargetSizes {
  readonly laneHeight: number;
  readonly minBarWidth: number;
  /** From the middle of one pin to that of the next. */
  readonly pinPitch: number;
  readonly pinLineHeight: number;
}

const POINTER_SIZES: TargetSizes = {
  laneHeight: 20,
  minBarWidth: 3,
  pinPitch: 14,
  pinLineHeight: 20,
};
const FINGER_SIZES: TargetSizes = {
  laneHeight: 38,
  minBarWidth: 6,
  pinPitch: 24,
  pinLineHeight: 26,
};

export interface SheetOptions {
  readonly scale: TimeScale;
  /** The positions on the scale that are in view. */
  readonly from: number;
  readonly span: number;
  /** The run's last moment so far. */
  readonly endMs: number;
  /** In pixels. It decides how much detail fits, and shapes stretch to any other width. */
  readonly width: number;
  readonly maxBars: number;
  readonly skin: Skin;
  readonly isForFingers?: boolean;
  /** Gives a shape what it needs to tell of its target. */
  readonly describe: (shape: Markup, target: Target) => Markup;
}

/** The part of a run that is drawn, and how. */
export interface Sheet extends SheetOptions, Interval, TargetSizes {
  xOf(timeMs: number): number;
  percent(x: number): string;
}

export function createSheet(options: SheetOptions): Sheet {
  const { scale, from, span, width } = options;
  return {
    ...options,
    ...(options.isForFingers ? FINGER_SIZES : POINTER_SIZES),
    fromMs: scale.timeAt(from),
    toMs: scale.timeAt(from + span),
    xOf: (timeMs) => Math.max(0, Math.min(1, (scale.positionOf(timeMs) - from) / span)) * width,
    percent: (x) => `${Number(((x / width) * 100).toFixed(2))}%`,
  };
}

/** A line of the timeline: its name, and its shapes beside that. */
export function line(name: string, height: number, shapes: Markup[], figure = ''): Markup {
  const figures = figure === '' ? [] : [tag('b', {}, figure)];
  return tag(
    'div',
    { class: 'line', role: 'group', 'aria-label': name },
    tag('span', { class: 'line-name' }, name, ...figures),
    tag('svg', { height: String(height) }, ...shapes),
  );
}
