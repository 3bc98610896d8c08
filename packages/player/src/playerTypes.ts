import type { LogEvent, PetError, TouchKind } from '@tidepet/core';
import type { Skin } from '@tidepet/dots';
import type { LogReader } from '@tidepet/log';
import type { Subscription } from 'rxjs';
import type { EventStream, PriceEvents, Summary } from '@tidepet/projections';
import type {
  AudioOutput,
  Clock,
  PetStreams,
  Plugin,
  Projection,
  Renderer,
  Scene,
} from '@tidepet/plugin-api';

export const MIN_SPEED = 0.1;
export const MAX_SPEED = 1024;

export function clampSpeed(speed: number | undefined): number {
  return Math.max(MIN_SPEED, Math.min(MAX_SPEED, speed || 1));
}

export interface PlayerOptions {
  /** The player reads it, and leaves closing it to the caller. */
  readonly reader: LogReader;
  readonly clock?: Clock | undefined;
  /** Defaults to the live edge when following a log that has not ended, else to the origin. */
  readonly atTick?: number | undefined;
  /** Goes on reading as the log grows. */
  readonly follow?: boolean | undefined;
  readonly speed?: number | undefined;
  readonly paused?: boolean | undefined;
  readonly skipIdle?: boolean | undefined;
  /** They are folded as the log is read, and `summary()` includes their views. */
  readonly projections?: readonly Projection[] | undefined;
  /** From `logPricer`: gives `summary()` the prices that the log lacks. */
  readonly priceEvents?: PriceEvents | undefined;
  /** Is given all the log's events once, in order, as they are first read. */
  readonly onSurveyed?: ((events: readonly LogEvent[]) => void) | undefined;
  /** Starts again at the end, unless a branch is playing. */
  readonly loop?: boolean | undefined;
  /** Puts a touch at the live edge into the log. Without it, every touch makes a branch. */
  readonly onLiveTouch?: ((kind: TouchKind, x: number, y: number) => Promise<void>) | undefined;
}

/** Plays a log, live or not. A fault in reading pauses it, with a warning. */
export interface Player extends PetStreams {
  readonly scene: Scene;
  /** Resolves once the timeline and the summary cover all that the log held at the start. */
  readonly surveyed: Promise<void>;
  summary(): Summary;
  setPaused(isPaused: boolean): void;
  /** From 0.1 to 1024. Sound plays only at 1. */
  setSpeed(speed: number): void;
  setSkipIdle(skipsIdle: boolean): void;
  /** Resolves once `scene` shows that tick, or the one of a later seek. */
  seek(tick: number): Promise<void>;
  /** Goes to just before the next error, wrapping round. False when there is none. */
  seekNextError(): Promise<boolean>;
  goLive(): Promise<void>;
  touch(kind: TouchKind, x: number, y: number): Promise<void>;
  /** The events of what is playing: the log's own, or its branch's. */
  events(): EventStream;
  /** Unsubscribe to detach and close it. */
  addRenderer(renderer: Renderer): Subscription;
  /** With a skin, it hears that skin's sounds. */
  addAudio(output: AudioOutput, skin?: Skin): Subscription;
  addPlugin(plugin: Plugin): Subscription;
  /** Adds a warning to `warnings$`. */
  warn(warning: PetError): void;
  /** Stops, and closes the outputs in reverse order. */
  close(): Promise<void>;
}
