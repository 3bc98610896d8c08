import { ROLES, type StagedDots } from '@tidepet/dots';
import type { Mark, Pins } from './pins.js';

const FAINTEST_ALPHA = 0.2;
/** Below this, the weave thins, so that dimming shows without colour. */
const DIM_ALPHA = 0.45;
// In the units of a pose.
const LINE_JOIN = 0.02;
const FILL_REACH = 0.019;
/** With fewer pins than this to a unit, fill would hide the lines. */
const MIN_FILL_SCALE = 36;

function markOf(dots: StagedDots, dot: number, weight: number): Mark {
  const alpha = dots.alpha[dot] as number;
  return { ink: dots.ink[dot] as number, alpha, strength: alpha * weight };
}

function plotLine(pins: Pins, dots: StagedDots, dot: number): void {
  const [x, y] = [dots.x[dot] as number, dots.y[dot] as number];
  const backX = (dots.x[dot - 1] ?? x) - x;
  const backY = (dots.y[dot - 1] ?? y) - y;
  const isJoined =
    dots.role[dot - 1] === ROLES.line && Math.hypot(backX, backY) < LINE_JOIN * dots.scale;
  const steps = isJoined
    ? Math.max(1, Math.ceil(Math.max(Math.abs(backX), Math.abs(backY)) - 0.2))
    : 1;
  const mark = markOf(dots, dot, 1);
  for (let step = 0; step < steps; step++) {
    const pinX = Math.floor(x + (backX * step) / steps);
    const pinY = Math.floor(y + (backY * step) / steps);
    pins.raise(pinX, pinY, mark);
    pins.reserve(pinX, pinY);
  }
}

function isInWeave(x: number, y: number, isDim: boolean): boolean {
  return isDim ? y % 2 === 0 && (x + y) % 4 === 0 : (x + y) % 2 === 0;
}

/** Loose dots would be noise at this size, so fill raises a fixed weave, which reads as a tone. */
function plotFill(pins: Pins, dots: StagedDots, dot: number): void {
  const [centreX, centreY] = [(dots.x[dot] as number) - 0.5, (dots.y[dot] as number) - 0.5];
  const reach = FILL_REACH * dots.scale;
  const mark = markOf(dots, dot, 0.2);
  for (let y = Math.ceil(centreY - reach); y <= centreY + reach; y++) {
    for (let x = Math.ceil(centreX - reach); x <= centreX + reach; x++) {
      const isNear = (x - centreX) ** 2 + (y - centreY) ** 2 <= reach * reach;
      const isRaised = isNear && isInWeave(x, y, mark.alpha < DIM_ALPHA) && pins.isFree(x, y);
      if (isRaised) pins.raise(x, y, mark);
    }
  }
}

function plotDrop(pins: Pins, dots: StagedDots, dot: number): void {
  const [x, y] = [Math.floor(dots.x[dot] as number), Math.floor(dots.y[dot] as number)];
  pins.raise(x, y, markOf(dots, dot, 0.5));
}

/** Lines go first, since fill keeps clear of them. */
export function plot(pins: Pins, dots: StagedDots): void {
  const plotEach = (role: number, plotDot: typeof plotLine): void => {
    for (let dot = 0; dot < dots.count; dot++) {
      const isSeen = (dots.alpha[dot] as number) >= FAINTEST_ALPHA;
      if (isSeen && dots.role[dot] === role) plotDot(pins, dots, dot);
    }
  };
  plotEach(ROLES.line, plotLine);
  plotEach(ROLES.drop, plotDrop);
  if (dots.scale >= MIN_FILL_SCALE) plotEach(ROLES.fill, plotFill);
}
