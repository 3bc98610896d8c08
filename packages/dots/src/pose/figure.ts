import { ease, fractionOf, mix, TURN, wave } from '../maths.js';
import { brightnessOf } from './body.js';
import { DOT_RADIUS, POSE_HALF_HEIGHT, ROLES, type DotBuffer } from './dots.js';
import type { Mood } from './mood.js';
import type { Rig } from './rig.js';
import type { RiggedForm } from './rigForms.js';

const FORM_RADIUS = 0.24;
const BEAD_RADIUS = DOT_RADIUS * 1.1;
const DUST_RADIUS = DOT_RADIUS * 0.65;
const STREAM_CEILING = 0.02 - POSE_HALF_HEIGHT;

export function formCentreX(mood: Mood): number {
  return (0.65 + 0.18 * mood.growth) * mood.side;
}

export function formCentreY(mood: Mood): number {
  return -0.07 - 0.2 * (1 - mood.side * mood.side) + 0.01 * Math.sin(mood.seconds * 1.1);
}

/** It shrinks to pass over the body, and to leave room for a body that has grown. */
export function formScale(mood: Mood): number {
  return mix(0.55, 1, mood.side * mood.side) * (1 - 0.45 * mood.growth);
}

function placeLines(into: DotBuffer, from: number, form: RiggedForm, mood: Mood): void {
  const { x, y, alpha } = into;
  const { seconds } = mood;
  const { motion, beadCount, x: formXs, y: formYs } = form;
  const swelling = motion === 'pulse' ? 0.035 * (Math.cos(seconds * 2.6) - 1) : 0;
  const size = FORM_RADIUS * (1 + swelling) * formScale(mood) * (1 - 0.3 * mood.approach);
  const rocking = motion === 'sway' ? 0.05 * Math.sin(seconds * 1.4) : 0;
  const angle = motion === 'spin' ? fractionOf(seconds / 7) * TURN : rocking;
  const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
  const ripple = motion === 'ripple' ? 0.014 : 0;
  const phase = fractionOf(seconds * 0.5) + 2;
  const [centreX, centreY] = [formCentreX(mood), formCentreY(mood)];
  const brightness = brightnessOf(mood);
  for (let order = 0; order < formXs.length; order++) {
    const formX = formXs[order] as number;
    const formY = formYs[order] as number;
    const isBead = order < beadCount;
    const glint = wave(phase - (isBead ? formX * 0.6 : order * 0.382));
    const drift = isBead ? ripple : 0.006;
    x[from + order] = centreX + formX * cos - formY * sin;
    y[from + order] = centreY + formX * sin + formY * cos + drift * glint;
    alpha[from + order] = brightness * (isBead ? 0.92 + 0.08 * glint : 0.42 + 0.3 * glint);
  }
}

/** The form is fed by a thin spout from the blowhole, unless a pod is in its way. */
function placeStream(into: DotBuffer, from: number, body: DotBuffer, rig: Rig, mood: Mood): void {
  const { x, y, alpha } = into;
  const [startX, startY] = [body.x[rig.blowhole] as number, body.y[rig.blowhole] as number];
  const endX = formCentreX(mood) - 0.17 * mood.side;
  const endY = formCentreY(mood) - 0.17 * formScale(mood);
  const phase = fractionOf(mood.seconds * 0.4);
  const brightness = mood.swims ? 0.8 * brightnessOf(mood) * (1 - mood.pod) : 0;
  for (let dot = from; dot < rig.count; dot++) {
    const age = fractionOf(phase + (dot - from) / (rig.count - from));
    const lift = (0.42 + 0.14 * (rig.chance[dot] as number)) * age * (1 - age);
    x[dot] = mix(startX, endX, age * (0.3 + 0.7 * age));
    y[dot] = Math.max(STREAM_CEILING, mix(startY, endY, age) - lift);
    alpha[dot] = brightness * ease(age * 8) * ease((1 - age) * 3);
  }
}

/** Puts the lent dots of `into` in one channel's form, beside `body`. */
export function placeFigure(
  into: DotBuffer,
  channelIndex: number,
  body: DotBuffer,
  rig: Rig,
  mood: Mood,
): void {
  const form = rig.forms[channelIndex] as RiggedForm;
  const { lentFrom, count } = rig;
  const [dustFrom, streamFrom] = [lentFrom + form.beadCount, lentFrom + form.x.length];
  placeLines(into, lentFrom, form, mood);
  placeStream(into, streamFrom, body, rig, mood);
  into.ink.fill(form.ink, lentFrom, count);
  into.radius.fill(BEAD_RADIUS, lentFrom, dustFrom).fill(DUST_RADIUS, dustFrom, count);
  into.role.fill(ROLES.line, lentFrom, dustFrom).fill(ROLES.dust, dustFrom, streamFrom);
  into.role.fill(ROLES.drop, streamFrom, count);
}
