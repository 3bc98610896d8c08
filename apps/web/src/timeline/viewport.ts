import { TICKS_PER_SECOND } from '@tidepet/core';
import type { Playback } from '@tidepet/runtime';

const MIN_SPAN_TICKS = 0.5 * TICKS_PER_SECOND;
/** A young live log is given this much room, so that its first bucket does not fill the width. */
const MIN_LIVE_SPAN_TICKS = 60 * TICKS_PER_SECOND;
/** A growing log is refitted in steps of this ratio, so that its picture mostly stands still. */
const GROWTH = 1.25;
/** A playhead that moves further than this at once was sent there, and is followed. */
const JUMP_TICKS = 2 * TICKS_PER_SECOND;
/** Where the playhead is put when it has left the view. */
const LEAD_SHARE = 0.15;

/** The stretch of a log that the timeline shows. */
export interface Stretch {
  readonly fromTick: number;
  readonly spanTicks: number;
}

type Extent = Pick<Playback, 'tick' | 'startTick' | 'endTick' | 'isLive'> & {
  readonly isFinal?: boolean;
};

/** All of a log, or the part that a person has zoomed in on. */
export class Viewport {
  #whole: Stretch = { fromTick: 0, spanTicks: 0 };
  #zoomed: Stretch | undefined;
  #tick = 0;
  #endTick = 0;

  get stretch(): Stretch {
    return this.#zoomed ?? this.#whole;
  }

  /** Fits the log, and turns the page when the playhead moves out of a zoomed view. */
  follow({ tick, startTick, endTick, isLive, isFinal }: Extent): void {
    const logTicks = Math.max(1, endTick - startTick);
    const isCreeping = isLive || endTick - this.#endTick < TICKS_PER_SECOND;
    if (isFinal) {
      this.#whole = { fromTick: startTick, spanTicks: logTicks };
    } else if (logTicks > this.#whole.spanTicks || endTick < this.#endTick - TICKS_PER_SECOND) {
      const roomyTicks = Math.max(isLive ? MIN_LIVE_SPAN_TICKS : 0, logTicks * GROWTH);
      const isGrowing = isCreeping && endTick >= this.#endTick;
      this.#whole = { fromTick: startTick, spanTicks: isGrowing ? roomyTicks : logTicks };
    }
    const isFollowed = this.#holds(this.#tick) || Math.abs(tick - this.#tick) > JUMP_TICKS;
    if (isFollowed && tick !== this.#tick && !this.#holds(tick)) this.#place(tick, LEAD_SHARE);
    this.#tick = tick;
    this.#endTick = endTick;
  }

  tickAt(share: number): number {
    const { fromTick, spanTicks } = this.stretch;
    return fromTick + share * spanTicks;
  }

  shareOf(tick: number): number {
    const { fromTick, spanTicks } = this.stretch;
    return (tick - fromTick) / spanTicks;
  }

  /** Keeps the tick at `share` of the width where it is; by default, the playhead. */
  zoom(factor: number, share = this.#holds(this.#tick) ? this.shareOf(this.#tick) : 0.5): void {
    const spanTicks = Math.max(MIN_SPAN_TICKS, this.stretch.spanTicks / factor);
    this.#place(this.tickAt(share), share, spanTicks);
  }

  /** Zooms in on these ticks, with as much again on either side. */
  frame(fromTick: number, toTick: number): void {
    const spanTicks = Math.min(3 * (toTick - fromTick), this.stretch.spanTicks / 2);
    this.#place((fromTick + toTick) / 2, 0.5, Math.max(MIN_SPAN_TICKS, spanTicks));
  }

  pan(share: number): void {
    this.#place(this.tickAt(share), 0);
  }

  #holds(tick: number): boolean {
    const share = this.shareOf(tick);
    return share >= 0 && share <= 1;
  }

  #place(tick: number, share: number, spanTicks = this.stretch.spanTicks): void {
    const { fromTick: startTick, spanTicks: wholeTicks } = this.#whole;
    const lastFromTick = startTick + wholeTicks - spanTicks;
    const fromTick = Math.max(startTick, Math.min(lastFromTick, tick - share * spanTicks));
    this.#zoomed = spanTicks < wholeTicks ? { fromTick, spanTicks } : undefined;
  }
}
