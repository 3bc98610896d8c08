import {
  effectiveTick,
  originTick,
  TICKS_PER_SECOND,
  type LogEvent,
  type TouchKind,
} from '@tidepet/core';
import { HISTORY_TICKS } from '@tidepet/dots';
import type { LogReader } from '@tidepet/log';
import type { Clock, Scene } from '@tidepet/plugin-api';
import { branchEndTick, withTouch, type Branch } from './replay/branch.js';
import { Replay, type OnTick } from './replay/replay.js';
import { sceneOf } from './replay/sceneOf.js';
import type { Survey } from './replay/survey.js';
import { tickAfterIdle } from './landmarks.js';
import { LiveEdge } from './liveEdge.js';
import { clampSpeed, type PlayerOptions } from './playerTypes.js';

/** A longer move is a seek, and emits no frames on the way. */
const MAX_PLAYED_TICKS = 20 * HISTORY_TICKS;
/** After a stall, such as a sleeping laptop, playback goes on from where it was. */
const MAX_ELAPSED_MS = 1000;

/** Where the playhead is and where it should be. Its owner makes one move at a time. */
export class Transport {
  speed: number;
  isPaused: boolean;
  skipsIdle: boolean;
  readonly #reader: LogReader;
  readonly #survey: Survey;
  readonly #edge: LiveEdge;
  readonly #follows: boolean;
  readonly #loops: boolean;
  #replay!: Replay;
  #branch: Branch | undefined;
  #sticksToEdge = false;
  /** The earliest event that arrived after its tick had been shown. */
  #missedTick: number | undefined;
  #tickFraction = 0;

  constructor(options: PlayerOptions, survey: Survey, clock: Clock) {
    this.speed = clampSpeed(options.speed);
    this.isPaused = options.paused ?? false;
    this.skipsIdle = options.skipIdle ?? false;
    this.#reader = options.reader;
    this.#survey = survey;
    this.#edge = new LiveEdge(options.reader.origin.pet, clock);
    this.#follows = options.follow ?? false;
    this.#loops = options.loop ?? false;
  }

  get tick(): number {
    return this.#replay.tick;
  }

  get branch(): Branch | undefined {
    return this.#branch;
  }

  get startTick(): number {
    return originTick(this.#reader.origin);
  }

  /** The log is followed, and has not ended. */
  get isGrowing(): boolean {
    return this.#follows && !this.#survey.isFinished;
  }

  get endTick(): number {
    const edgeTick = this.isGrowing ? this.#edge.tick : undefined;
    return Math.max(this.startTick, edgeTick ?? this.#survey.endTick, branchEndTick(this.#branch));
  }

  get isLive(): boolean {
    return this.isGrowing && this.#sticksToEdge && !this.isPaused && this.#branch === undefined;
  }

  /** No event that has been read lies ahead of what is shown. */
  get isAtLatest(): boolean {
    if (this.isGrowing) return this.isLive;
    return this.#survey.isCaughtUp && this.tick >= this.endTick;
  }

  /** Nothing will move until a person acts or the log grows. */
  get isResting(): boolean {
    if (this.#missedTick !== undefined || !this.#survey.isCaughtUp) return false;
    return this.isPaused || (this.tick >= this.endTick && !this.isGrowing && !this.#willLoop);
  }

  /** A branch stops at its end, since starting again would lose it. */
  get #willLoop(): boolean {
    return this.#loops && this.#branch === undefined;
  }

  scene(): Scene {
    const { speed, skipsIdle, isLive } = this;
    const timeline = this.#survey.timeline(Math.max(this.endTick, this.tick));
    const isPaused = this.isPaused || this.isResting;
    const mode = { speed, isPaused, skipsIdle, isLive, isBranch: this.#branch !== undefined };
    return sceneOf(this.#replay, { pet: this.#reader.origin.pet, timeline }, mode);
  }

  noteArrival(events: readonly LogEvent[]): void {
    const ticks = events.flatMap((event) => effectiveTick(event) ?? []);
    const [firstTick, lastTick] = [ticks[0], ticks.at(-1)];
    if (firstTick === undefined || lastTick === undefined) return;
    if (events.some((event) => event.type === 'bucket')) this.#edge.noteArrival(lastTick);
    this.#missedTick = Math.min(firstTick, this.#missedTick ?? Infinity);
  }

  async seek(tick: number): Promise<void> {
    const lastTick = this.#survey.isCaughtUp ? this.endTick : Infinity;
    const options = { branch: this.#branch, known: this.#survey };
    const previous: Replay | undefined = this.#replay;
    this.#replay = await Replay.at(this.#reader, Math.min(Math.round(tick), lastTick), options);
    this.#sticksToEdge = this.tick >= lastTick;
    await previous?.close();
  }

  leaveEdge(): void {
    this.#sticksToEdge = false;
  }

  async goLive(): Promise<void> {
    this.#branch = undefined;
    this.isPaused = false;
    this.speed = 1;
    await this.seek(this.endTick);
    this.#sticksToEdge = true;
  }

  branchWith(kind: TouchKind, x: number, y: number): void {
    this.#branch = withTouch(this.#branch, this.tick, { kind, x, y });
    this.#replay.follow(this.#branch);
    this.isPaused = false;
  }

  /** Moves as far as the time that has passed asks for. False when the playhead jumped. */
  async advance(elapsedMs: number, onTick: OnTick): Promise<boolean> {
    const hasMissedInput = (this.#missedTick ?? Infinity) <= this.tick;
    this.#missedTick = undefined;
    const playedTick = this.isPaused ? this.tick : this.#tickAfter(elapsedMs);
    const targetTick = this.#afterSkipping(playedTick);
    if (hasMissedInput || targetTick !== playedTick || targetTick - this.tick > MAX_PLAYED_TICKS) {
      const wasLive = this.isLive;
      await this.seek(targetTick);
      this.#sticksToEdge ||= wasLive;
      return false;
    }
    await this.#replay.playTo(targetTick, onTick);
    if (this.isGrowing && !this.isPaused && this.tick >= this.endTick) {
      this.#sticksToEdge = true;
      this.speed = 1;
    }
    return true;
  }

  close(): Promise<void> {
    return this.#replay.close();
  }

  #tickAfter(elapsedMs: number): number {
    if (this.isLive) return this.endTick;
    const playedMs = Math.min(elapsedMs, MAX_ELAPSED_MS) * this.speed;
    const ticks = this.#tickFraction + (playedMs * TICKS_PER_SECOND) / 1000;
    const wholeTicks = Math.floor(ticks + 1e-6);
    this.#tickFraction = ticks - wholeTicks;
    return Math.min(this.tick + wholeTicks, Math.max(this.endTick, this.tick));
  }

  #afterSkipping(tick: number): number {
    if (this.isPaused || this.isLive || !this.#survey.isCaughtUp) return tick;
    if (this.#willLoop && this.tick >= this.endTick) return this.startTick;
    const skips = this.skipsIdle && tick >= branchEndTick(this.#branch);
    return skips ? tickAfterIdle(this.#survey.timeline(this.endTick), tick) : tick;
  }
}
