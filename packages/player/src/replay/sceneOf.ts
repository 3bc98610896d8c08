import type { PetIdentity } from '@tidepet/core';
import type { Playback, Scene, Timeline } from '@tidepet/plugin-api';
import type { Replay } from './replay.js';

export type PlaybackMode = Omit<Playback, 'tick' | 'startTick' | 'endTick'>;

const STILL: PlaybackMode = {
  speed: 1,
  isPaused: true,
  skipsIdle: false,
  isLive: false,
  isBranch: false,
};

/** The moment at a replay's playhead, ready for a renderer. */
export function sceneOf(
  replay: Replay,
  log: { readonly pet: PetIdentity; readonly timeline: Timeline },
  mode: PlaybackMode = STILL,
): Scene {
  const { pet, timeline } = log;
  const { tick, frame, recentFrames, caption } = replay;
  const { startTick, endTick } = timeline;
  return {
    pet,
    frame,
    recentFrames,
    caption,
    timeline,
    playback: { ...mode, tick, startTick, endTick },
  };
}
