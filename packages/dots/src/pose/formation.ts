import { ease, fractionOf, mix, TURN, wave } from '../maths.js';
import { AT_REST, type Beat } from './beat.js';
import { brightnessOf } from './body.js';
import { DOT_RADIUS, type DotBuffer } from './dots.js';
import type { Mood } from './mood.js';
import type { Rig, RiggedForm } from './rig.js';

const FORM_RADIUS = 0.24;
/** The share of a blend over which the dots set off, one after another. */
const STAGGER = 0.45;

export function formCentreX(mood: Mood): number {
  return 0.64 * mood.side;
}

export function formCentreY(mood: Mood): number {
  return -0.1 - 0.1 * (1 - mood.side * mood.side) + 0.01 * Math.sin(mood.seconds * 1.1);
}

/** Where each lent dot would be, at one end of a blend. */
export class Stations {
  readonly x: Float32Array;
  readonly y: Float32Array;

  constructor(private readonly rig: Rig) {
    this.x = new Float32Array(rig.lent.length);
    this.y = new Float32Array(rig.lent.length);
  }

  arrange(channelIndex: number, dots: DotBuffer, mood: Mood): void {
    const form = channelIndex === AT_REST ? undefined : this.rig.forms[channelIndex];
    if (form === undefined) this.#atHome(dots);
    else this.#inForm(form, mood);
  }

  #atHome(dots: DotBuffer): void {
    const { lent } = this.rig;
    for (let order = 0; order < lent.length; order++) {
      this.x[order] = dots.x[lent[order] ?? 0] ?? 0;
      this.y[order] = dots.y[lent[order] ?? 0] ?? 0;
    }
  }

  #inForm(form: RiggedForm, mood: Mood): void {
    const { x, y } = this;
    const { seconds } = mood;
    const swelling = form.motion === 'pulse' ? 0.035 * (Math.cos(seconds * 2.6) - 1) : 0;
    // It shrinks to leave room for the rings of a long wait.
    const size = FORM_RADIUS * (1 + swelling) * (1 - 0.3 * mood.approach);
    const rocking = form.motion === 'sway' ? 0.06 * Math.sin(seconds * 1.4) : 0;
    const angle = form.motion === 'spin' ? fractionOf(seconds / 7) * TURN : rocking;
    const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
    const ripple = form.motion === 'ripple' ? 0.014 : 0;
    const phase = fractionOf(seconds * 0.6) + 1;
    const [centreX, centreY] = [formCentreX(mood), formCentreY(mood)];
    for (let order = 0; order < x.length; order++) {
      const formX = form.x[order] ?? 0;
      const formY = form.y[order] ?? 0;
      x[order] = centreX + formX * cos - formY * sin;
      y[order] = centreY + formX * sin + formY * cos + ripple * wave(phase + formX * 0.6);
    }
  }
}

/** How far a lent dot is through a blend. Those near the head set off first. */
function progressOf(beat: Beat, orderShare: number, chance: number): number {
  const delay = STAGGER * (0.7 * orderShare + 0.3 * chance);
  return ease((beat.progress - delay) / (1 - STAGGER));
}

/** Flies the lent dots from one form, or from the body, to the next. */
export function flow(
  dots: DotBuffer,
  rig: Rig,
  mood: Mood,
  beat: Beat,
  from: Stations,
  to: Stations,
): void {
  const { x, y, alpha, ink, radius } = dots;
  const { lent, chance } = rig;
  const isChanging = beat.from !== beat.to;
  const brightness = brightnessOf(mood);
  const glintPhase = 4 - fractionOf(mood.seconds * 0.45);
  const orderStep = 1 / lent.length;
  to.arrange(beat.to, dots, mood);
  if (isChanging) from.arrange(beat.from, dots, mood);
  for (let order = 0; order < lent.length; order++) {
    const dot = lent[order] ?? 0;
    let share = 1;
    let [dotX, dotY] = [to.x[order] ?? 0, to.y[order] ?? 0];
    if (isChanging) {
      share = progressOf(beat, order * orderStep, chance[dot] ?? 0);
      const fromX = from.x[order] ?? 0;
      // The way bows upwards, so that the dots stream like a spout.
      const lift = 0.5 * Math.min(0.8, Math.abs(dotX - fromX)) * share * (1 - share);
      dotX = mix(fromX, dotX, share);
      dotY = Math.max(-0.47, mix(from.y[order] ?? 0, dotY, share) - lift);
    }
    x[dot] = dotX;
    y[dot] = dotY;
    const formShare = (beat.from === AT_REST ? 0 : 1 - share) + (beat.to === AT_REST ? 0 : share);
    const glint = wave(glintPhase + order * orderStep * 2);
    alpha[dot] = mix(alpha[dot] ?? 0, brightness * (0.86 + 0.14 * glint), formShare);
    radius[dot] = mix(radius[dot] ?? 0, DOT_RADIUS * (1.02 + 0.14 * glint), formShare);
    const channel =
      beat.to === AT_REST || (share < 0.5 && beat.from !== AT_REST) ? beat.from : beat.to;
    if (formShare > 0.15) ink[dot] = channel;
  }
}

/** Without forms, the lent dots stay in the body and take the channel's colour. */
export function tint(dots: DotBuffer, rig: Rig, beat: Beat): void {
  const { lent, chance } = rig;
  for (let order = 0; order < lent.length; order++) {
    const dot = lent[order] ?? 0;
    const share = progressOf(beat, order / lent.length, chance[dot] ?? 0);
    const channel = share < 0.5 ? beat.from : beat.to;
    if (channel !== AT_REST) dots.ink[dot] = channel;
  }
}
