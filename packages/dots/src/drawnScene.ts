import type { Channel, Frame, PetIdentity } from '@tidepet/core';
import type { PetLook } from './look.js';
import { petHue } from './petHue.js';
import type { Phase, PhaseChange } from './phase.js';
import type { PoseOptions } from './pose/poser.js';
import { sampleFrames } from './samples.js';

/** The part of a `Scene` that is drawn. For a legend, `{ recentFrames: sampleFrames('tool') }` does. */
export interface DrawnScene {
  readonly recentFrames: readonly Frame[];
  readonly pet?: Pick<PetIdentity, 'expressionVersion'> & Partial<PetIdentity>;
  readonly look?: PetLook | undefined;
  readonly phase?: Phase | undefined;
  readonly phaseChanges?: readonly PhaseChange[] | undefined;
}

/** What a scene asks of a stage besides its frames: its look, its phase and its pet's own hue. */
export function poseOptionsOf({ pet, look, phase, phaseChanges }: DrawnScene): PoseOptions {
  const hasOwnHue = pet?.timing === 'arrival' && pet.wild !== true;
  const ownHue = hasOwnHue ? petHue(pet) : undefined;
  return { expressionVersion: pet?.expressionVersion, look, phase, phaseChanges, ownHue };
}

interface Status {
  readonly phase?: Phase | undefined;
  readonly channel: Channel | null;
  readonly startedAtEpochMs: number | null;
  readonly look?: PetLook | undefined;
}

/** A live pet as its status describes it, with no need of its log. Move `tick` on to animate it. */
export function sceneOfStatus(status: Status, tick?: number): DrawnScene {
  const { phase, channel, startedAtEpochMs, look } = status;
  const sample = phase === 'needs-you' ? 'approach' : (channel ?? 'hollow');
  return {
    recentFrames: sampleFrames(sample, tick),
    phase,
    look,
    pet: { expressionVersion: 2, ...(startedAtEpochMs && { timing: 'arrival', startedAtEpochMs }) },
  };
}
