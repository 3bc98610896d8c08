import { copyBucket } from '../model/bucket.js';
import type { Frame, Point } from '../model/frame.js';
import type { ScoreMemory } from '../world/score.js';
import type { Simulation } from '../world/simulation.js';
import { copyPod, copyWorld } from '../world/worldState.js';
import type { CheckpointShape } from './checkpointShape.js';
import { restingParticles } from './particles.js';
import type { ParticleCheckpoint, PetCheckpoint, TidepetExtension } from './types.js';

export interface CheckpointParts extends Omit<CheckpointShape, 'voices'> {
  readonly history: number;
  readonly sim: ParticleCheckpoint;
  readonly score: ScoreMemory;
  readonly voices: PetCheckpoint['voices'];
  readonly liveFromTick: number | null | undefined;
}

export function copyFrame(frame: Frame): Frame {
  return {
    timeMs: frame.timeMs,
    behaviour: frame.behaviour,
    state: { ...frame.state },
    ...(frame.telemetry && { telemetry: copyBucket(frame.telemetry) }),
    needs: frame.needs,
    pod: copyPod(frame.pod),
    surface: frame.surface,
    caustic: frame.caustic,
    food: frame.food && { ...frame.food },
  };
}

function copyParticles(sim: ParticleCheckpoint): ParticleCheckpoint {
  return {
    ...sim,
    body: sim.body.map((row) => [...row]),
    particles: sim.particles.map((row) => [...row]),
    color: [...sim.color],
    frame: { ...sim.frame },
  };
}

/** The `tidepet` key, when the segment that starts at `startTick` has wild ticks in it. */
export function extensionFor(
  liveFromTick: number | null | undefined,
  startTick = 0,
): { tidepet?: TidepetExtension } {
  return typeof liveFromTick === 'number' && liveFromTick > startTick
    ? { tidepet: { liveFromTick } }
    : {};
}

/** A checkpoint in the format's key order, which shares nothing with its parts. */
export function writeCheckpoint(parts: CheckpointParts): PetCheckpoint {
  const { tick, ...world } = copyWorld(parts.world);
  return {
    petCheckpointVersion: parts.segment === undefined ? 1 : 2,
    ...parts.segment,
    history: parts.history,
    sim: copyParticles(parts.sim),
    score: [...parts.score],
    accumulator: parts.accumulator,
    tick,
    bucketIndex: parts.bucketIndex,
    interactionIndex: parts.interactionIndex,
    branchTick: parts.branchTick,
    ...world,
    lastStill: parts.lastStill,
    frame: copyFrame(parts.frame),
    voices: parts.voices.map((voice) => ({ ...voice })),
    ...extensionFor(parts.liveFromTick, parts.segment?.historyStart),
  };
}

/** What a checkpoint holds of one moment, apart from its place in a history. */
export type Moment = Omit<CheckpointParts, 'history' | 'segment' | 'liveFromTick'>;

export function momentOfCheckpoint(checkpoint: PetCheckpoint): Moment {
  return { ...checkpoint, world: copyWorld(checkpoint) };
}

export function momentOfSimulation(simulation: Simulation, points: readonly Point[]): Moment {
  return {
    world: copyWorld(simulation.world),
    sim: restingParticles(points, simulation.expressionVersion),
    score: simulation.score.memory,
    accumulator: 0,
    bucketIndex: simulation.bucketIndex,
    interactionIndex: simulation.touchIndex,
    branchTick: -1,
    lastStill: '',
    frame: simulation.frame(),
    voices: [],
  };
}
