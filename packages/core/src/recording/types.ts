import type { Bucket } from '../model/bucket.js';
import type { Channel } from '../model/channels.js';
import type { ExpressionVersion, Frame } from '../model/frame.js';
import type { Interaction } from '../model/interaction.js';
import type { Voice } from '../model/voice.js';
import type { ScoreMemory } from '../world/score.js';
import type { WorldState } from '../world/worldState.js';

/** Present when a world ran wild within this segment, and then got telemetry. */
export interface TidepetExtension {
  readonly liveFromTick: number;
}

/** The CodeWhale pet's particle state. Tidepet checks and carries it, and never runs it. */
export interface ParticleCheckpoint {
  readonly version: 1;
  readonly expressionVersion?: ExpressionVersion;
  readonly body: readonly (readonly number[])[];
  readonly particles: readonly (readonly number[])[];
  readonly phase: number;
  readonly clock: number;
  readonly tear: number;
  readonly previous: number;
  readonly current: number;
  readonly color: readonly number[];
  readonly frame: {
    readonly r: number;
    readonly g: number;
    readonly b: number;
    readonly alpha: number;
    readonly hollow: boolean;
    readonly channel: Channel;
    readonly arch: string;
    readonly work: number;
  };
}

export interface PetCheckpoint extends Readonly<WorldState> {
  readonly petCheckpointVersion: 1 | 2;
  readonly historyStart?: number;
  readonly hasTelemetry?: boolean;
  readonly history: number;
  readonly sim: ParticleCheckpoint;
  readonly score: ScoreMemory;
  readonly accumulator: number;
  readonly bucketIndex: number;
  readonly interactionIndex: number;
  readonly branchTick: number;
  readonly lastStill: string;
  readonly frame: Frame;
  readonly voices: readonly Voice[];
  readonly tidepet?: TidepetExtension;
}

export interface PetRecording {
  readonly petReplayVersion: 1 | 2;
  /** Absent only in old files, where it means 1. */
  readonly expressionVersion?: ExpressionVersion;
  readonly tape: readonly Bucket[];
  readonly interactions: readonly Interaction[];
  readonly start?: PetCheckpoint;
  readonly checkpoint?: PetCheckpoint;
  readonly tidepet?: TidepetExtension;
}

export interface PreparedSegment {
  /** The completed recording so far. */
  readonly archive: PetRecording;
  /** The next segment. */
  readonly recording: PetRecording;
  /** Call it once both are stored. */
  commit(): void;
}
