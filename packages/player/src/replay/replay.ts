import { effectiveTick, originTick, type Frame, type Voice, type WorldFold } from '@tidepet/core';
import { HISTORY_TICKS } from '@tidepet/dots';
import type { LogReader } from '@tidepet/log';
import { captionedFrame, captionOf } from '@tidepet/projections';
import { isReplaced, type Branch } from './branch.js';
import { EventFeed, type KnownBatches } from './eventFeed.js';

export type OnTick = (frame: Frame, voices: readonly Voice[]) => void;

export interface ReplayOptions {
  readonly branch?: Branch | undefined;
  readonly known?: KnownBatches | undefined;
}

/** A playhead on a log that moves forward. Open another to go back. */
export class Replay {
  readonly #fold: WorldFold;
  readonly #feed: EventFeed;
  #branch: Branch | undefined;
  #branchTouchIndex = 0;
  #recentFrames: Frame[] = [];
  #voices: readonly Voice[] = [];

  private constructor(fold: WorldFold, feed: EventFeed, branch: Branch | undefined) {
    this.#fold = fold;
    this.#feed = feed;
    this.#branch = branch;
  }

  /** Seeks through the nearest checkpoint that is at least three seconds early. */
  static async at(reader: LogReader, tick: number, options: ReplayOptions = {}): Promise<Replay> {
    const { branch, known } = options;
    const firstTick = originTick(reader.origin);
    const targetTick = Math.max(firstTick, tick);
    const historyTick = Math.max(firstTick, targetTick - HISTORY_TICKS);
    const { fold, position } = await reader.seek(
      Math.min(historyTick, branch?.fromTick ?? Infinity),
    );
    const replay = new Replay(fold, new EventFeed(reader, position, known), branch);
    try {
      await replay.#skipTo(historyTick);
      await replay.playTo(targetTick);
    } catch (error) {
      await replay.close();
      throw error;
    }
    return replay;
  }

  get tick(): number {
    return this.#fold.tick;
  }

  get frame(): Frame {
    return this.#recentFrames.at(-1) as Frame;
  }

  /** The last three seconds, oldest first; at the origin, padded with its frame. */
  get recentFrames(): readonly Frame[] {
    return this.#recentFrames.slice(-(HISTORY_TICKS + 1));
  }

  /** What the tick at the playhead sounded. */
  get voices(): readonly Voice[] {
    return this.#voices;
  }

  get caption(): string {
    return captionOf(captionedFrame(this.frame, this.#recentFrames), this.#fold.waitedMs);
  }

  /** How long it is since the last work or touch. */
  get quietMs(): number {
    return this.#fold.quietMs;
  }

  /** Of the world at the playhead, and its input so far. */
  stateHash(): string {
    return this.#fold.stateHash();
  }

  /** Takes up a branch whose new touches all lie after the playhead. */
  follow(branch: Branch): void {
    this.#branch = branch;
  }

  /** Runs every tick up to `tick`. */
  async playTo(tick: number, onTick?: OnTick): Promise<void> {
    while (this.tick < tick) {
      const nextTick = this.tick + 1;
      if (!this.#applyLoaded(nextTick)) await this.#applyThrough(nextTick);
      this.#voices = this.#fold.step();
      const frame = this.#fold.frame();
      if (this.#recentFrames.push(frame) > 4 * HISTORY_TICKS) {
        this.#recentFrames = this.#recentFrames.slice(-(HISTORY_TICKS + 1));
      }
      onTick?.(frame, this.#voices);
    }
  }

  close(): Promise<void> {
    return this.#feed.close();
  }

  async #skipTo(tick: number): Promise<void> {
    await this.#applyThrough(tick);
    if (this.tick < tick - 1) this.#fold.advanceTo(tick - 1);
    if (this.tick < tick) this.#voices = this.#fold.step();
    this.#recentFrames = new Array<Frame>(HISTORY_TICKS + 1).fill(this.#fold.frame());
  }

  async #applyThrough(tick: number): Promise<void> {
    while (!this.#applyLoaded(tick)) {
      if (!(await this.#feed.refill())) break;
    }
    this.#applyBranchTouches(tick);
  }

  /** False when it ran out of loaded events before it met one that lies after `tick`. */
  #applyLoaded(tick: number): boolean {
    for (let event = this.#feed.next; event !== undefined; event = this.#feed.next) {
      const eventTick = effectiveTick(event);
      if (eventTick !== undefined) {
        this.#applyBranchTouches(Math.min(tick, eventTick));
        if (eventTick > tick) return true;
        if (!isReplaced(event, this.#branch)) this.#fold.apply(event);
      }
      this.#feed.consume();
    }
    return false;
  }

  #applyBranchTouches(tick: number): void {
    const touches = this.#branch?.touches ?? [];
    let touch = touches[this.#branchTouchIndex];
    while (touch !== undefined && touch.tick <= tick) {
      this.#fold.apply(touch);
      touch = touches[++this.#branchTouchIndex];
    }
  }
}
