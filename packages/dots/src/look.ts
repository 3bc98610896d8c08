import { clamp, ease, mix } from './maths.js';

export const LOOK_MOODS = ['content', 'happy', 'hungry', 'sad', 'sleepy'] as const;

export type LookMood = (typeof LOOK_MOODS)[number];

/** How a plugin has dressed the pet. */
export interface PetLook {
  /** From 0.5 to 1.5. The usual size is 1. */
  readonly size: number;
  /** Of the body, in degrees. Without one, the pet has its own colour. */
  readonly hue?: number | undefined;
  /** From 0.25 to 3 times the usual beat of the tail. */
  readonly pace: number;
  readonly mood: LookMood;
  /** A whole number up to 99. Level 0 is not shown. */
  readonly level: number;
  /** How this look came about. Without it, the pet has always looked so. */
  readonly change?: LookChange | undefined;
}

/** The parts of a look that ease, as they are drawn at one moment. */
export interface LookBlend {
  readonly size: number;
  readonly hue: number | undefined;
  /** From 0, for the pet's own colour, to 1 for `hue`. */
  readonly hueShare: number;
  /** How much of each of `LOOK_MOODS` shows. */
  readonly moods: readonly number[];
  /** A clock that has run at the pet's pace, so that its tail never jumps. */
  readonly strokeMs: number;
}

export interface LookChange {
  readonly atMs: number;
  readonly from: LookBlend;
}

type LookFields = { readonly [Name in keyof Omit<PetLook, 'change'>]?: PetLook[Name] | undefined };

export const PLAIN_LOOK: PetLook = { size: 1, pace: 1, mood: 'content', level: 0 };

const EASE_MS = 800;

function wrapDegrees(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** It goes the shorter way round the colour wheel. */
function mixHue(from: number, to: number, share: number): number {
  return wrapDegrees(from + (wrapDegrees(to - from + 180) - 180) * share);
}

/** What is drawn of a look at a time on the log's clock. With reduced motion nothing eases. */
export function blendAt(look: PetLook, timeMs: number, isStill = false): LookBlend {
  const { size, hue, pace, change } = look;
  const moods = LOOK_MOODS.map((mood) => Number(mood === look.mood));
  const hueShare = hue === undefined ? 0 : 1;
  if (isStill) return { size, hue, hueShare, moods, strokeMs: 0 };
  if (change === undefined) return { size, hue, hueShare, moods, strokeMs: timeMs * pace };
  const { from, atMs } = change;
  const share = ease((timeMs - atMs) / EASE_MS);
  return {
    size: mix(from.size, size, share),
    hue: hue === undefined ? undefined : mixHue(from.hue ?? hue, hue, share),
    hueShare: mix(from.hueShare, hueShare, share),
    moods: moods.map((weight, index) => mix(from.moods[index] ?? 0, weight, share)),
    strokeMs: from.strokeMs + (timeMs - atMs) * pace,
  };
}

/** Changes only the fields that are named, and brings each within its range. */
export function changeLook(look: PetLook, fields: LookFields, atMs: number): PetLook {
  const hue = fields.hue ?? look.hue;
  return {
    size: clamp(fields.size ?? look.size, 0.5, 1.5),
    ...(hue !== undefined && { hue: wrapDegrees(hue) }),
    pace: clamp(fields.pace ?? look.pace, 0.25, 3),
    mood: fields.mood ?? look.mood,
    level: clamp(Math.floor(fields.level ?? look.level), 0, 99),
    change: { atMs, from: blendAt(look, atMs) },
  };
}
