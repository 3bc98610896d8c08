import { POD_SIZE, type ExpressionVersion, type Frame } from '@tidepet/core';
import { blendAt, PLAIN_LOOK, type PetLook } from '../look.js';
import { clamp } from '../maths.js';
import type { Phase, PhaseChange } from '../phase.js';
import { sceneryOf, type Skin } from '../skin.js';
import { addHueLine, HUE_DOTS, placeSprites } from '../sprite/placeSprites.js';
import type { Sprite } from '../sprite/sheet.js';
import { cellOf } from '../sprite/tracks.js';
import type { Tint } from '../tint.js';
import { addBadges, MAX_BADGE_DOTS } from './badges.js';
import { beatOf, blendOver, formShareOf } from './beat.js';
import {
  hangOnSpine,
  loosenFill,
  moveEye,
  moveFin,
  placeBody,
  shadeBody,
  tearBody,
} from './body.js';
import { DotBuffer, type Dots } from './dots.js';
import { Formation } from './formation.js';
import { History } from './history.js';
import { createMood, measureMood, standOnGround } from './mood.js';
import { addPod, measurePresence } from './pod.js';
import { createRig } from './rig.js';
import { addSigns, MAX_SIGN_DOTS } from './signs.js';
import { bendSpine, createSpine } from './spine.js';

export interface PoseOptions {
  /** Version 1 keeps the body's shape and changes its gait. The default, 2, makes forms. */
  readonly expressionVersion?: ExpressionVersion | undefined;
  /** Nothing swims, turns or flows: the picture changes only when its meaning does. */
  readonly reducedMotion?: boolean | undefined;
  /** How far past the last frame, from 0 to 1, for a display faster than 30 Hz. */
  readonly tickFraction?: number | undefined;
  readonly look?: PetLook | undefined;
  /** It shows whenever the frames hold no work. `phaseChanges`, if given, takes its place. */
  readonly phase?: Phase | undefined;
  readonly phaseChanges?: readonly PhaseChange[] | undefined;
  /** The body's hue, in degrees, for as long as no look names one. */
  readonly ownHue?: number | undefined;
  /** The renderer can draw `sprites`. Without this, a pet pack is drawn as its outline in dots. */
  readonly drawsSprites?: boolean | undefined;
}

/** The skin's dots, lines first, then those of a tear, the pod and any signs, within ±0.95 by ±0.48. */
export interface Pose extends Dots {
  /** Where the pose belongs in any room that is left around it, from -1 to 1. */
  readonly roamX: number;
  readonly roamY: number;
  readonly sprites: readonly Sprite[];
  /** For `inkColours` or `paletteOf`. */
  readonly tint?: Tint | undefined;
}

export interface Poser {
  /** Depends on its arguments alone. The result is overwritten by the next call. */
  pose(recentFrames: readonly Frame[], options?: PoseOptions): Pose;
}

class PoseBuffer extends DotBuffer implements Pose {
  roamX = 0;
  roamY = 0;
  sprites: readonly Sprite[] = [];
  tint: Tint | undefined;
}

export function createPoser(skin: Skin): Poser {
  const rig = createRig(skin);
  const tornCount = rig.along.length;
  const podCount = POD_SIZE * rig.young.x.length;
  const dots = new PoseBuffer(tornCount + podCount + MAX_SIGN_DOTS + MAX_BADGE_DOTS + HUE_DOTS);
  const flesh = { along: rig.along.slice(), across: rig.across.slice() };
  const spine = createSpine();
  const mood = createMood();
  const presence = new Float64Array(POD_SIZE);
  const formation = new Formation(rig);

  function pose(recentFrames: readonly Frame[], options: PoseOptions = {}): Pose {
    const fraction = clamp(options.tickFraction || 0, 0, 1);
    const { look = PLAIN_LOOK, phase = 'unknown', ownHue, reducedMotion = false } = options;
    const { phaseChanges = [{ phase, atMs: -Infinity }] } = options;
    const history = new History(recentFrames, fraction, reducedMotion, phaseChanges);
    const blend = blendAt(look, history.seconds * 1000, reducedMotion);
    measureMood(mood, history, blend);
    const sheet = options.drawsSprites ? skin.sprite : undefined;
    if (skin.sprite !== undefined || sceneryOf(skin) !== 'sea') standOnGround(mood);
    const beat = beatOf(history);
    mood.usesForms = options.expressionVersion !== 1;
    mood.form = mood.usesForms ? blendOver(beat, formShareOf) : 0;
    mood.pod = measurePresence(presence, history);
    mood.company = Math.max(mood.form, mood.pod);
    const isTorn = mood.usesForms && mood.swims && mood.tear > 0;

    dots.count = isTorn ? tornCount : rig.count;
    bendSpine(spine, rig, mood, beat);
    moveFin(flesh, rig, mood);
    moveEye(flesh, rig, mood);
    hangOnSpine(dots, flesh, rig, spine);
    shadeBody(dots, rig, mood);
    if (isTorn) tearBody(dots, rig, mood);
    if (mood.usesForms && mood.looseness > 0) loosenFill(dots, rig, mood);
    placeBody(dots, mood);
    // The unseen body still lends its dots to forms, and tells signs where the head is.
    if (sheet !== undefined) dots.alpha.fill(0, 0, dots.count);
    if (mood.usesForms) formation.flow(dots, mood, beat);
    else formation.tint(dots, beat);
    if (sheet === undefined) {
      dots.sprites = [];
      addPod(dots, rig, mood, presence);
    } else {
      const cellAt = (clockMs: number): number => cellOf(sheet, history, options.phase, clockMs);
      dots.sprites = placeSprites(sheet, mood, presence, cellAt);
      addHueLine(dots, mood, blend.hueShare);
    }
    addSigns(dots, rig, mood);
    addBadges(dots, mood, blend, look.level);
    dots.tint = { ownHue, hue: blend.hue, hueShare: blend.hueShare };
    dots.roamX = mood.roamX;
    dots.roamY = mood.roamY;
    return dots;
  }

  return { pose };
}
