import {
  effectiveTick,
  TICKS_PER_BUCKET,
  TICKS_PER_SECOND,
  WorldFold,
  type CheckpointEvent,
  type LogEvent,
  type OriginEvent,
} from '@tidepet/core';

const ACTIVE_INTERVAL_TICKS = 60 * TICKS_PER_SECOND;
const IDLE_INTERVAL_TICKS = 3600 * TICKS_PER_SECOND;
/** A silence of over a week spreads this many checkpoints over its length. */
const MAX_CHECKPOINTS_PER_SILENCE = 7 * 24;

/** All that is needed to build the fold again. */
interface Progress {
  base: OriginEvent;
  /** The events since `base` that have a tick: about a minute's worth. */
  inputs: LogEvent[];
  eventCount: number;
  lastInputTick: number;
  /** The first bucket or touch since `base`. */
  activeSinceTick: number | undefined;
  /** The first tick after the latest run of gaps. */
  gapEndTick: number;
}

/** Folds what is written, and decides where the checkpoints go. */
export class Checkpointer {
  #fold: WorldFold;
  #baseTick: number;
  #progress: Progress;

  constructor(base: OriginEvent) {
    this.#fold = new WorldFold(base);
    this.#baseTick = this.#fold.tick;
    this.#progress = {
      base,
      inputs: [],
      eventCount: this.#fold.eventCount,
      lastInputTick: -1,
      activeSinceTick: undefined,
      gapEndTick: 0,
    };
  }

  get tick(): number {
    return Math.max(this.#fold.tick, this.#progress.lastInputTick);
  }

  get endTick(): number {
    return this.#fold.endTick;
  }

  /** Runs `change`, and undoes all of it if it throws. */
  atomically<Result>(change: () => Result): Result {
    const before = { ...this.#progress };
    const [inputCount, tick, baseTick] = [before.inputs.length, this.#fold.tick, this.#baseTick];
    try {
      return change();
    } catch (error) {
      before.inputs.length = inputCount;
      this.#progress = before;
      this.#baseTick = baseTick;
      this.#fold = new WorldFold(before.base);
      for (const input of before.inputs) this.#fold.apply(input);
      this.#fold.advanceTo(tick);
      throw error;
    }
  }

  apply(event: LogEvent): void {
    const progress = this.#progress;
    this.#fold.apply(event);
    progress.eventCount++;
    const tick = effectiveTick(event);
    if (tick === undefined) return;
    progress.inputs.push(event);
    progress.lastInputTick = tick;
    if (event.type === 'gap') progress.gapEndTick = tick + event.count * TICKS_PER_BUCKET;
    if (event.type === 'bucket' || event.type === 'touch') progress.activeSinceTick ??= tick;
  }

  /** Runs the world to `tick`, and gives the checkpoints that fall due on the way. */
  advanceTo(tick: number): CheckpointEvent[] {
    const checkpoints: CheckpointEvent[] = [];
    if (tick <= this.#fold.tick) return checkpoints;
    const spreadTicks = Math.ceil((tick - this.tick) / MAX_CHECKPOINTS_PER_SILENCE);
    const idleTicks = Math.max(IDLE_INTERVAL_TICKS, spreadTicks);
    while (!this.#isInsideGap(tick) && this.#dueTick(idleTicks) <= tick) {
      checkpoints.push(this.#checkpointAt(this.#dueTick(idleTicks)));
    }
    this.#fold.advanceTo(tick);
    return checkpoints;
  }

  /** A checkpoint of all the input so far, if one can be taken. */
  checkpointNow(): CheckpointEvent | undefined {
    const { tick } = this;
    const isUnstarted = this.#progress.base.type === 'birth' && tick === this.#baseTick;
    return isUnstarted || this.#isInsideGap(tick) ? undefined : this.#checkpointAt(tick);
  }

  /** A checkpoint does not say how far a run of gaps goes on, so a log never ends with one there. */
  #isInsideGap(tick: number): boolean {
    return tick + 1 < this.#progress.gapEndTick;
  }

  #dueTick(idleTicks: number): number {
    const { activeSinceTick } = this.#progress;
    if (activeSinceTick === undefined) return Math.max(this.tick, this.#baseTick + idleTicks);
    return Math.max(this.tick, activeSinceTick + ACTIVE_INTERVAL_TICKS - 1, this.#baseTick + 1);
  }

  #checkpointAt(tick: number): CheckpointEvent {
    this.#fold.advanceTo(tick);
    // A fold that was built again has not counted the spans.
    const base = { ...this.#fold.checkpoint(), eventCount: this.#progress.eventCount };
    this.#progress = { ...this.#progress, base, inputs: [], activeSinceTick: undefined };
    this.#baseTick = tick;
    return base;
  }
}
