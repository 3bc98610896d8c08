import { POD_SIZE, type ExpressionVersion, type Frame } from '@tidepet/core';
import { clamp } from '../maths.js';
import type { Skin } from '../skin.js';
import { AT_REST, beatOf } from './beat.js';
import { hangOnSpine, loosenFill, moveFinAndEye, placeBody, shadeBody, tearBody } from './body.js';
import { DotBuffer, type Dots } from './dots.js';
import { flow, Stations, tint } from './formation.js';
import { History } from './history.js';
import { moodOf } from './mood.js';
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
}

/** The skin's dots in their own order, then the pod's and any signs, within ±0.95 by ±0.48. */
export interface Pose extends Dots {
  /** Where the pose belongs in any room that is left around it, from -1 to 1. */
  readonly roamX: number;
  readonly roamY: number;
}

export interface Poser {
  /** Depends on its arguments alone. The result is overwritten by the next call. */
  pose(recentFrames: readonly Frame[], options?: PoseOptions): Pose;
}

class PoseBuffer extends DotBuffer implements Pose {
  roamX = 0;
  roamY = 0;
}

export function createPoser(skin: Skin): Poser {
  const rig = createRig(skin);
  const dots = new PoseBuffer(rig.count + POD_SIZE * rig.young.x.length + MAX_SIGN_DOTS);
  const flesh = { along: rig.along.slice(), across: rig.across.slice() };
  const spine = createSpine();
  const presence = new Float64Array(POD_SIZE);
  const [from, to] = [new Stations(rig), new Stations(rig)];

  function pose(recentFrames: readonly Frame[], options: PoseOptions = {}): Pose {
    const fraction = clamp(options.tickFraction || 0, 0, 1);
    const history = new History(recentFrames, fraction, options.reducedMotion ?? false);
    const usesForms = options.expressionVersion !== 1;
    const mood = moodOf(history);
    const beat = beatOf(history);
    const podShare = measurePresence(presence, history);

    bendSpine(spine, rig, mood, beat, usesForms);
    moveFinAndEye(flesh, rig, mood);
    hangOnSpine(dots, flesh, rig, spine);
    shadeBody(dots, rig, mood);
    if (usesForms && mood.tear > 0) tearBody(dots, rig, mood);
    if (usesForms && mood.looseness > 0) loosenFill(dots, rig, mood);
    placeBody(dots, mood, usesForms ? beat.work : 0, podShare);
    if (beat.from !== AT_REST || beat.to !== AT_REST) {
      if (usesForms) flow(dots, rig, mood, beat, from, to);
      else tint(dots, rig, beat);
    }
    addPod(dots, rig, mood, presence);
    addSigns(dots, rig, mood, usesForms);
    dots.roamX = mood.roamX;
    dots.roamY = mood.roamY;
    return dots;
  }

  return { pose };
}
