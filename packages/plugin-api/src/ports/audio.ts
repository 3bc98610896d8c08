import type { PetError, Voice } from '@tidepet/core';
import { type Phase } from '@tidepet/dots';

/** Somewhere for sound to go. One that throws is detached. */
export interface AudioOutput {
  /** Called as the playhead moves at normal speed, with any new voices and the phase. It must not block. */
  play(voices: readonly Voice[], playheadSeconds: number, phase?: Phase): void;
  /** The playhead jumped or stopped: drop all that is queued, so that no backlog plays. */
  silence(): void;
  /** From 0, which mutes, to 1. */
  setVolume(volume: number): void;
  close(): void | Promise<void>;
}

export interface AudioOptions {
  readonly onWarning: (warning: PetError) => void;
}

/** An audio backend that a plugin offers, for `tidepet play --sound --audio NAME`. */
export interface AudioBackend {
  readonly name: string;
  create(options: AudioOptions): AudioOutput;
}
