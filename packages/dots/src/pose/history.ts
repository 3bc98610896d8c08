import { TICKS_PER_SECOND, type Frame } from '@tidepet/core';
import type { Phase, PhaseChange } from '../phase.js';

/** Three seconds. A pose reads no further back. */
export const HISTORY_TICKS = 3 * TICKS_PER_SECOND;

/** The recent frames, read by their age in ticks. Ages before the first frame repeat it. */
export class History {
  readonly now: Frame;
  readonly tick: number;

  constructor(
    private readonly frames: readonly Frame[],
    /** How far the display is past the last frame, in ticks. */
    readonly fraction: number,
    /** With reduced motion nothing eases, and time stands still. */
    readonly isStill: boolean,
    private readonly phaseChanges: readonly PhaseChange[] = [],
  ) {
    const now = frames.at(-1);
    if (now === undefined) throw new RangeError('A pose needs at least one frame.');
    this.now = now;
    this.tick = Math.round((now.timeMs * TICKS_PER_SECOND) / 1000);
  }

  get seconds(): number {
    return this.isStill ? 0 : (this.tick + this.fraction) / TICKS_PER_SECOND;
  }

  at(age: number): Frame {
    const index = this.frames.length - 1 - Math.min(age, HISTORY_TICKS - 1);
    return this.frames[Math.max(0, index)] ?? this.now;
  }

  /** The phase that shows when no work does. */
  phaseAt(age: number): Phase {
    const { timeMs } = this.at(age);
    return this.phaseChanges.findLast((change) => change.atMs <= timeMs)?.phase ?? 'unknown';
  }

  /**
   * The weight of a frame in an average over `span` ticks. Weights sum to 1, and are nothing at
   * both ends of the span, so an average never jumps, within a tick or between two.
   */
  weight(age: number, span: number): number {
    if (this.isStill) return age === 0 ? 1 : 0;
    const half = span / 2;
    return Math.max(0, half - Math.abs(age + this.fraction - half)) / (half * half);
  }
}
