import type { FallingFood } from '@tidepet/core';
import { ease, fractionOf, mix, scatter } from '../maths.js';
import { FOAM_INK, FOOD_INK, HOLLOW_INK } from '../palette.js';
import { ROLES, type DotBuffer } from '../pose/dots.js';

const SURFACE_DOTS = 150;
const MOTES = 44;
const CRUMBS = 14;

export const MAX_SCENERY_DOTS = 2 * SURFACE_DOTS + MOTES + CRUMBS;

/** The picture's size in pixels, and the size of the things in it. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** Pixels to one unit of a pose. */
  readonly scale: number;
  readonly dotRadius: number;
  readonly seconds: number;
}

/** Two swells that cross. `level` is a world y. */
export function addSurface(dots: DotBuffer, view: View, level: number): void {
  const { width, height, scale, seconds } = view;
  const count = Math.min(SURFACE_DOTS, Math.floor(width / (view.dotRadius * 5)));
  for (let swell = 0; swell < 2; swell++) {
    for (let dot = 0; dot < count; dot++) {
      const x = ((dot + 0.25 + swell / 2) / count) * width;
      const phase = (x / scale) * (5 + swell * 2.3) + seconds * (swell ? -0.5 : 0.7);
      const y = ((level + 1) / 2) * height * 0.7 + scale * 0.009 * (Math.sin(phase) + swell);
      const alpha = (swell ? 0.2 : 0.36) + 0.14 * Math.cos(phase);
      dots.add(x, y, view.dotRadius * 0.7, alpha, FOAM_INK, ROLES.dust);
    }
  }
}

/** A line that fades towards both ends, at this height in pixels. */
export function addGround(dots: DotBuffer, view: View, y: number): void {
  for (let dot = 0; dot < SURFACE_DOTS; dot++) {
    const share = (dot + 0.5) / SURFACE_DOTS;
    const alpha = 0.5 * Math.sin(share * Math.PI);
    dots.add(share * view.width, y, view.dotRadius * 0.7, alpha, HOLLOW_INK, ROLES.dust);
  }
}

/** Specks that sink slowly, and give the water depth. */
export function addMotes(dots: DotBuffer, view: View): void {
  for (let mote = 0; mote < MOTES; mote++) {
    const nearness = scatter(mote, Math.SQRT2);
    const fall = fractionOf(scatter(mote * mote) + view.seconds * mix(0.004, 0.012, nearness));
    const x = scatter(mote) * 0.96 + 0.02 + 0.008 * Math.sin(view.seconds * 0.3 + mote);
    const alpha = mix(0.1, 0.3, nearness) * ease(fall * 6) * ease((1 - fall) * 6);
    const radius = view.dotRadius * mix(0.45, 0.85, nearness);
    dots.add(
      x * view.width,
      mix(0.1, 0.98, fall) * view.height,
      radius,
      alpha,
      FOAM_INK,
      ROLES.dust,
    );
  }
}

/** A pinch of crumbs that spreads as it sinks. */
export function addFood(dots: DotBuffer, view: View, food: FallingFood): void {
  const spread = view.scale * mix(0.11, 0.035, food.life);
  for (let crumb = 0; crumb < CRUMBS; crumb++) {
    const reach = spread * Math.sqrt((crumb + 0.5) / CRUMBS);
    const angle = crumb * 2.4 + 0.25 * Math.sin(view.seconds * 1.5 + crumb);
    const x = ((food.x + 1) / 2) * view.width + reach * Math.cos(angle);
    const y = ((food.y + 1) / 2) * view.height + reach * Math.sin(angle);
    const isInView = x >= 0 && x < view.width && y >= 0 && y < view.height;
    const alpha = ease(food.life * 4 - scatter(crumb));
    if (isInView)
      dots.add(x, y, view.dotRadius * mix(1, 1.6, scatter(crumb)), alpha, FOOD_INK, ROLES.drop);
  }
}
