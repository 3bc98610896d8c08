import type { Bucket } from '../model/bucket.js';
import type { ExpressionVersion } from '../model/frame.js';
import type { Interaction } from '../model/interaction.js';
import { checkCheckpointSize } from './checkpointShape.js';
import { checkAge, checkInputLimit, historyOf } from './history.js';
import type { PetCheckpoint, PetRecording } from './types.js';
import { extensionFor, writeCheckpoint, type Moment } from './writeCheckpoint.js';

/** Where a moment stands in a history. */
export interface Lineage {
  /** Undefined for an unsegmented world. */
  readonly startTick: number | undefined;
  readonly liveFromTick: number | null;
  readonly history: number;
}

export function checkpointAt(moment: Moment, lineage: Lineage): PetCheckpoint {
  const { startTick, liveFromTick, history } = lineage;
  checkAge(moment.world.tick);
  const hasTelemetry = liveFromTick !== null;
  const segment = startTick === undefined ? undefined : { historyStart: startTick, hasTelemetry };
  const checkpoint = writeCheckpoint({ ...moment, segment, liveFromTick, history });
  checkCheckpointSize(checkpoint);
  return checkpoint;
}

export interface RecordingMoments {
  readonly liveFromTick: number | null;
  readonly start: Moment | undefined;
  readonly playhead: Moment | undefined;
}

/** The keys of a recording that follow its two lists. */
export type RecordingTail = Pick<PetRecording, 'start' | 'checkpoint' | 'tidepet'>;

export function recordingTail(moments: RecordingMoments, history: number): RecordingTail {
  const { start, playhead, liveFromTick } = moments;
  const lineage = { startTick: start?.world.tick, liveFromTick, history };
  return {
    ...(start && { start: checkpointAt(start, lineage) }),
    ...(playhead && { checkpoint: checkpointAt(playhead, lineage) }),
    ...extensionFor(liveFromTick, lineage.startTick),
  };
}

export interface RecordingParts extends RecordingMoments {
  readonly expressionVersion: ExpressionVersion;
  readonly tape: readonly Bucket[];
  readonly interactions: readonly Interaction[];
}

/** A recording in the format's key order. Its two lists are the ones given. */
export function writeRecording(parts: RecordingParts): PetRecording {
  const { expressionVersion, tape, interactions, start, playhead } = parts;
  checkInputLimit(tape.length, interactions.length);
  const history = (start ?? playhead) ? historyOf(tape, interactions) : 0;
  return {
    petReplayVersion: start === undefined ? 1 : 2,
    expressionVersion,
    tape,
    interactions,
    ...recordingTail(parts, history),
  };
}
