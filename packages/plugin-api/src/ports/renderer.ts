import type { Frame, PetIdentity } from '@tidepet/core';
import { type PetLook, type Phase, type PhaseChange, type Skin } from '@tidepet/dots';
import type { Timeline } from './timeline.js';

export interface Playback {
  readonly tick: number;
  readonly startTick: number;
  readonly endTick: number;
  readonly speed: number;
  readonly isPaused: boolean;
  readonly skipsIdle: boolean;
  /** The playhead is at the edge of a log that is still growing. */
  readonly isLive: boolean;
  /** A touch during replay has made this a branch of the original log. */
  readonly isBranch: boolean;
}

/** All that a renderer is given to draw one moment. */
export interface Scene {
  readonly pet: PetIdentity;
  readonly frame: Frame;
  /** The last three seconds, one frame a tick, oldest first. It ends with `frame`. */
  readonly recentFrames: readonly Frame[];
  /** Plain words, such as "Running a command", "Needs you · 0:42" or "No signal". */
  readonly caption: string;
  readonly playback: Playback;
  readonly timeline: Timeline;
  /** How a plugin has dressed the pet by now. It is absent until the log's first look fact. */
  readonly look?: PetLook | undefined;
  /** The phase that the caption tells of. */
  readonly phase?: Phase | undefined;
  /** The phases between work over `recentFrames`, oldest first, for a drawing to ease through. */
  readonly phaseChanges?: readonly PhaseChange[] | undefined;
}

/** While a promise from `draw` is pending, frames are dropped. One that throws is detached. */
export interface Renderer {
  draw(scene: Scene): void | Promise<void>;
  close?(): void | Promise<void>;
}

export interface RendererOptions {
  readonly skin: Skin;
  /** Where a text renderer writes. */
  readonly write: (text: string) => void;
  readonly reducedMotion: boolean;
}

/** A renderer that a plugin offers, for `tidepet play --renderer NAME`. */
export interface RendererProvider {
  readonly name: string;
  create(options: RendererOptions): Renderer;
}
