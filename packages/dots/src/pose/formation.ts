import { ease, mix } from '../maths.js';
import { AT_REST, type Beat } from './beat.js';
import { DotBuffer, POSE_HALF_HEIGHT, ROLES } from './dots.js';
import { placeFigure } from './figure.js';
import type { Mood } from './mood.js';
import type { Rig } from './rig.js';
import type { RiggedForm } from './rigForms.js';

/** The share of a blend over which the dots set off, one after another. */
const STAGGER = 0.45;
const CEILING = 0.01 - POSE_HALF_HEIGHT;

function copyLent(into: DotBuffer, from: DotBuffer, { lentFrom, count }: Rig): void {
  for (let dot = lentFrom; dot < count; dot++) {
    into.x[dot] = from.x[dot] as number;
    into.y[dot] = from.y[dot] as number;
    into.radius[dot] = from.radius[dot] as number;
    into.alpha[dot] = from.alpha[dot] as number;
    into.ink[dot] = from.ink[dot] as number;
    into.role[dot] = from.role[dot] as number;
  }
}

/** Moves the lent dots out of the body, from form to form, and home again. */
export class Formation {
  readonly #home: DotBuffer;
  readonly #figure: DotBuffer;
  /** When each dot sets off, as a share of a blend. Those near the head go first. */
  readonly #delays: Float64Array;

  constructor(private readonly rig: Rig) {
    const { lentFrom, count } = rig;
    this.#home = new DotBuffer(count);
    this.#figure = new DotBuffer(count);
    this.#delays = rig.chance.map(
      (chance, dot) => STAGGER * ((0.7 * (dot - lentFrom)) / (count - lentFrom) + 0.3 * chance),
    );
  }

  flow(dots: DotBuffer, mood: Mood, { from, changes }: Beat): void {
    const { rig } = this;
    if (changes.some(({ to }) => to === AT_REST)) copyLent(this.#home, dots, rig);
    if (from !== AT_REST) placeFigure(dots, from, dots, rig, mood);
    for (const { to, progress } of changes) {
      if (to !== AT_REST) placeFigure(this.#figure, to, dots, rig, mood);
      this.#fly(dots, to === AT_REST ? this.#home : this.#figure, progress);
    }
  }

  /** Without forms, the lent dots stay in the body and take the channel's colour. */
  tint({ ink }: DotBuffer, { from, changes }: Beat): void {
    const { lentFrom, count, forms } = this.rig;
    for (let dot = lentFrom; dot < count; dot++) {
      let channel = from;
      for (const { to, progress } of changes) {
        if (progress > (this.#delays[dot] as number) + (1 - STAGGER) / 2) channel = to;
      }
      if (channel !== AT_REST) ink[dot] = (forms[channel] as RiggedForm).ink;
    }
  }

  #fly({ x, y, radius, alpha, ink, role }: DotBuffer, goal: DotBuffer, progress: number): void {
    const { lentFrom, count } = this.rig;
    const delays = this.#delays;
    for (let dot = lentFrom; dot < count; dot++) {
      const share = ease((progress - (delays[dot] as number)) * (1 / (1 - STAGGER)));
      if (share === 0) continue;
      const wayX = (goal.x[dot] as number) - (x[dot] as number);
      // The way bows upwards, so that the dots stream like a spout.
      const lift = 0.6 * Math.abs(wayX) * share * (1 - share);
      (x[dot] as number) += wayX * share;
      y[dot] = Math.max(CEILING, mix(y[dot] as number, goal.y[dot] as number, share) - lift);
      radius[dot] = mix(radius[dot] as number, goal.radius[dot] as number, share);
      alpha[dot] = mix(alpha[dot] as number, goal.alpha[dot] as number, share);
      if (share > 0.4) ink[dot] = goal.ink[dot] as number;
      role[dot] = share < 0.98 ? ROLES.drop : (goal.role[dot] as number);
    }
  }
}
