import type { Frame } from '@tidepet/core';
import { clamp } from '../maths.js';
import {
  DOT_RADIUS,
  DotBuffer,
  GROUND_Y,
  POSE_HALF_HEIGHT,
  POSE_HALF_WIDTH,
  type Dots,
} from '../pose/dots.js';
import { History } from '../pose/history.js';
import { createPoser, type Pose, type PoseOptions } from '../pose/poser.js';
import { sceneryOf, type Skin } from '../skin.js';
import type { Sprite } from '../sprite/sheet.js';
import type { Tint } from '../tint.js';
import {
  addFood,
  addGround,
  addMotes,
  addSurface,
  MAX_SCENERY_DOTS,
  type View,
} from './scenery.js';

export interface StageOptions extends PoseOptions {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Adds the skin's sea or ground, and leaves more room round the pet. */
  readonly scenery?: boolean | undefined;
}

/** Dots in pixels, every one of them inside the picture. */
export interface StagedDots extends Dots {
  /** Pixels to one unit of a pose. */
  readonly scale: number;
  /** The time that moves the water. It stands still under reduced motion. */
  readonly seconds: number;
  /** To draw in order, under the dots, in whole pixels. Empty without `drawsSprites`. */
  readonly sprites: readonly Sprite[];
  /** For `inkColours` or `paletteOf`. */
  readonly tint?: Tint | undefined;
}

export interface Stage {
  /** Depends on its arguments alone. The result is overwritten by the next call. */
  arrange(recentFrames: readonly Frame[], options: StageOptions): StagedDots;
}

class StageBuffer extends DotBuffer implements StagedDots {
  scale = 0;
  seconds = 0;
  sprites: readonly Sprite[] = [];
  tint: Tint | undefined;
}

/** The world's pet never roams further from the centre than this. */
const ROAM_REACH = 0.7;

function scaleFor({ width, height, scenery }: StageOptions): number {
  const across = width / (2 * POSE_HALF_WIDTH + 0.02);
  const down = height / (2 * POSE_HALF_HEIGHT + 0.02);
  if (!scenery) return Math.min(across, down);
  return Math.min(across * (width > height * 1.3 ? 0.88 : 1), down * 0.86);
}

function addPose(dots: StageBuffer, pose: Pose, view: View): void {
  const { width, height, scale } = view;
  const roomX = width / 2 - (POSE_HALF_WIDTH + 0.01) * scale;
  const roomY = height / 2 - (POSE_HALF_HEIGHT + 0.01) * scale;
  const centreX = width / 2 + clamp(pose.roamX / ROAM_REACH, -1, 1) * roomX;
  const centreY = height / 2 + clamp(pose.roamY / ROAM_REACH, -1, 1) * roomY * 0.7;
  dots.sprites = pose.sprites.map((sprite) => ({
    cell: sprite.cell,
    left: Math.round(centreX + sprite.left * scale),
    top: Math.round(centreY + sprite.top * scale),
    width: Math.max(1, Math.round(sprite.width * scale)),
    height: Math.max(1, Math.round(sprite.height * scale)),
  }));
  for (let dot = 0; dot < pose.count; dot++) {
    const alpha = pose.alpha[dot] ?? 0;
    if (alpha < 0.02) continue;
    const x = centreX + (pose.x[dot] ?? 0) * scale;
    const y = centreY + (pose.y[dot] ?? 0) * scale;
    dots.add(x, y, (pose.radius[dot] ?? 0) * scale, alpha, pose.ink[dot] ?? 0, pose.role[dot]);
  }
}

/** Fits a pose, and the food and water round it, to a picture of any shape. */
export function createStage(skin: Skin): Stage {
  const poser = createPoser(skin);
  let buffer: StageBuffer | undefined;

  function arrange(recentFrames: readonly Frame[], options: StageOptions): StagedDots {
    const pose = poser.pose(recentFrames, options);
    const dots = (buffer ??= new StageBuffer(pose.x.length + MAX_SCENERY_DOTS));
    const isStill = options.reducedMotion ?? false;
    const { now, seconds } = new History(recentFrames, options.tickFraction || 0, isStill);
    const scale = scaleFor(options);
    const { width, height } = options;
    const view = { width, height, scale, seconds, dotRadius: DOT_RADIUS * scale };
    dots.count = 0;
    dots.scale = scale;
    dots.seconds = seconds;
    dots.tint = pose.tint;
    const scenery = options.scenery ? sceneryOf(skin) : 'none';
    if (scenery === 'plain') addGround(dots, view, height / 2 + (GROUND_Y + 0.01) * scale);
    if (scenery === 'sea') {
      addSurface(dots, view, isStill ? -0.86 : now.surface);
      addMotes(dots, view);
    }
    addPose(dots, pose, view);
    if (now.food !== null) addFood(dots, view, now.food);
    return dots;
  }

  return { arrange };
}
