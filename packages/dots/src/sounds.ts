import type { Voice } from '@tidepet/core';
import type { Phase } from './phase.js';
import { sceneryOf, type Skin } from './skin.js';

const NOTE_SECONDS = 0.14;
const NOTE_GAIN = 0.12;

/** A creature that is not of the sea, and has no sounds of its own, marks only what needs a person. */
const LAND_SOUNDS: Skin['sounds'] = {
  'needs-you': [659, 880, 659, 880],
  'your-turn': [523, 659, 784],
  failed: [392, 311, 233],
};

/** Given the whale's new voices at a moment of playback, gives those that are to be heard. */
export type Voicing = (voices: readonly Voice[], seconds: number, phase: Phase) => readonly Voice[];

/** Undefined for a skin that sings the whale's song. Each output needs one of its own. */
export function createVoicing(skin: Skin): Voicing | undefined {
  const sounds = skin.sounds ?? (sceneryOf(skin) === 'sea' ? undefined : LAND_SOUNDS);
  if (sounds === undefined) return undefined;
  let lastPhase: Phase | undefined;
  return (_voices, seconds, phase) => {
    if (phase === lastPhase) return [];
    lastPhase = phase;
    return (sounds[phase] ?? []).map((frequency, index) => ({
      id: `${phase}:${seconds}:${index}`,
      start: seconds + index * NOTE_SECONDS,
      duration: NOTE_SECONDS * 1.5,
      frequency,
      gain: NOTE_GAIN,
      pan: 0,
      kind: 'tone',
    }));
  };
}
