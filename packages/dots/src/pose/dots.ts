/**
 * What a dot is for, which matters where there are few pixels. A `line` dot may be joined to the
 * one before it, `fill` may become a tone, a `drop` stands alone, and `dust` may be left out.
 */
export const ROLES = { line: 0, fill: 1, drop: 2, dust: 3 } as const;

/** Dots to draw, one at each index below `count`. The arrays are reused by the next call. */
export interface Dots {
  readonly count: number;
  readonly x: Float32Array;
  /** It points down. */
  readonly y: Float32Array;
  readonly radius: Float32Array;
  /** From 0, unseen, to 1. */
  readonly alpha: Float32Array;
  /** An index into `INKS`. */
  readonly ink: Uint8Array;
  /** One of `ROLES`. */
  readonly role: Uint8Array;
}

export class DotBuffer implements Dots {
  count = 0;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  readonly alpha: Float32Array;
  readonly ink: Uint8Array;
  readonly role: Uint8Array;

  constructor(capacity: number) {
    this.x = new Float32Array(capacity);
    this.y = new Float32Array(capacity);
    this.radius = new Float32Array(capacity);
    this.alpha = new Float32Array(capacity);
    this.ink = new Uint8Array(capacity);
    this.role = new Uint8Array(capacity);
  }

  add(
    x: number,
    y: number,
    radius: number,
    alpha: number,
    ink: number,
    role: number = ROLES.line,
  ): void {
    const index = this.count++;
    this.x[index] = x;
    this.y[index] = y;
    this.radius[index] = radius;
    this.alpha[index] = alpha;
    this.ink[index] = ink;
    this.role[index] = role;
  }
}

/** Every dot of a pose lies within these distances of the origin. */
export const POSE_HALF_WIDTH = 0.95;
export const POSE_HALF_HEIGHT = 0.48;
export const DOT_RADIUS = 0.0042;
/** Where a creature that does not swim has its feet. */
export const GROUND_Y = 0.46;
