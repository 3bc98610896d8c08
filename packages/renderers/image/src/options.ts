import { PetError } from '@tidepet/core';
import {
  poseOptionsOf,
  sceneryOf,
  whale,
  type DrawnScene,
  type Skin,
  type StageOptions,
  type Theme,
} from '@tidepet/dots';

const MIN_SIDE_PIXELS = 16;
const MAX_SIDE_PIXELS = 4096;
const THUMBNAIL_WIDTH = 280;
/** The share of a picture's height that the pet leaves to the caption. */
const CAPTION_SHARE = 0.08;

/** The part of a `Scene` that is drawn. */
export interface ImageScene extends DrawnScene {
  readonly caption?: string;
}

export interface ImageOptions {
  /** In pixels, from 16 to 4,096. One side alone gives a picture of 16 by 9. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  readonly theme?: Theme | undefined;
  readonly skin?: Skin | undefined;
  readonly reducedMotion?: boolean | undefined;
  /** Leaves out the skin's scenery, so that what lies behind the picture shows. */
  readonly transparent?: boolean | undefined;
  /** Text in place of the scene's caption, or false for none. */
  readonly caption?: string | boolean | undefined;
  /** Quieter text opposite the caption, such as "Synthetic demo". */
  readonly label?: string | undefined;
}

/** Options with their defaults filled in. */
export interface Look {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly skin: Skin;
  readonly reducedMotion: boolean;
  readonly caption: string | boolean;
  readonly label: string;
  readonly scenery: boolean;
  readonly transparent: boolean;
}

export function checkRange(option: string, value: number, low: number, high: number): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new PetError({
    code: 'invalid-image-option',
    message: `A picture's ${option} cannot be ${value}.`,
    check: `${option} must be a whole number from ${low} to ${high}`,
    place: { option },
    remedy: `Choose a ${option} in that range.`,
  });
}

export function lookOf(options: ImageOptions, defaultWidth: number): Look {
  const {
    theme = 'dark',
    skin = whale,
    reducedMotion = false,
    caption = true,
    label = '',
  } = options;
  const fitted = (side: number): number =>
    Math.max(MIN_SIDE_PIXELS, Math.min(MAX_SIDE_PIXELS, Math.round(side)));
  const width =
    options.width ?? (options.height ? fitted((options.height * 16) / 9) : defaultWidth);
  const height = options.height ?? fitted((width * 9) / 16);
  checkRange('width', width, MIN_SIDE_PIXELS, MAX_SIDE_PIXELS);
  checkRange('height', height, MIN_SIDE_PIXELS, MAX_SIDE_PIXELS);
  const transparent = options.transparent ?? sceneryOf(skin) === 'none';
  const scenery = width >= THUMBNAIL_WIDTH && !transparent;
  return { width, height, theme, skin, reducedMotion, caption, label, scenery, transparent };
}

export function captionOf(scene: ImageScene, look: Look): string {
  if (typeof look.caption === 'string') return look.caption;
  return look.caption ? (scene.caption ?? '') : '';
}

export function stageOptionsOf(scene: ImageScene, look: Look): StageOptions {
  const { width, scenery, reducedMotion } = look;
  const hasText = captionOf(scene, look) !== '' || look.label !== '';
  const height = look.height * (hasText ? 1 - CAPTION_SHARE : 1);
  const drawsSprites = look.skin.sprite?.pixels !== undefined;
  return { ...poseOptionsOf(scene), width, height, scenery, reducedMotion, drawsSprites };
}
