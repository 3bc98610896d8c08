import { Fields } from '../errors/fields.js';
import { isRecord, type Place } from '../errors/petError.js';
import { knownActivities } from '../model/activities.js';
import { readBucket } from '../model/readBucket.js';
import { CHANNELS } from '../model/channels.js';
import type { Point } from '../model/frame.js';
import { readInteraction } from '../model/interaction.js';
import { OUTCOMES, type EndedSpan, type Span } from '../model/span.js';
import { dueTick, MAX_SECONDS, MAX_SEQUENCE, MAX_TICK } from '../model/time.js';
import { readCheckpointShape, readLiveFromTick } from '../recording/checkpointShape.js';
import { MAX_RECORDING_BUCKETS, MAX_RECORDING_TOUCHES } from '../recording/history.js';
import { EXPRESSION_VERSIONS, readParticles, readPoints } from '../recording/particles.js';
import type { PetCheckpoint } from '../recording/types.js';
import { writeCheckpoint } from '../recording/writeCheckpoint.js';
import { readScoreMemory } from '../world/score.js';
import { readWorld } from '../world/worldState.js';
import {
  TIMINGS,
  type CheckpointEvent,
  type FactEvent,
  type ImportedRecording,
  type LogEvent,
  type PetIdentity,
} from './events.js';
import { readFactData, readFactKind } from './readFact.js';

export const MAX_LABELS = 32;
export const MAX_LABEL_UNITS = 1024;

const MAX_NAME_UNITS = 64;
const MAX_MS = MAX_SECONDS * 1000;
const MAX_EPOCH_MS = 8.64e15;
const HEX_PAIRS = /^(?:[0-9a-f]{2}){0,16}$/;
const CODE = 'invalid-log-event';

function readHash(fields: Fields, key: string): string {
  const hash = fields.text(key);
  if (HEX_PAIRS.test(hash)) return hash;
  throw fields.fault(key, 'a hash of at most 16 pairs of lower-case hex digits');
}

function readSpan(fields: Fields): Span {
  const span = {
    id: readHash(fields, 'id'),
    nameHash: readHash(fields, 'nameHash'),
    agentId: readHash(fields, 'agentId'),
    channel: fields.oneOf('channel', CHANNELS),
    startMs: fields.number('startMs', -MAX_MS, MAX_MS),
    isToolCall: fields.boolean('isToolCall'),
    label: fields.text('label', 0, MAX_NAME_UNITS),
    isWaiting: fields.boolean('isWaiting'),
    isContinuation: fields.boolean('isContinuation'),
    isContainer: fields.boolean('isContainer'),
  };
  if (!fields.has('activities')) return span;
  return Object.assign(span, knownActivities(fields.raw('activities'), fields.raw('verdicts')));
}

function readEndedSpan(fields: Fields): EndedSpan {
  const span = readSpan(fields);
  const ended = Object.assign(span, {
    endMs: fields.number('endMs', span.startMs, MAX_MS),
    outcome: fields.oneOf('outcome', OUTCOMES),
  });
  if (!fields.has('failedAtMs')) return ended;
  return Object.assign(ended, { failedAtMs: fields.number('failedAtMs', -MAX_MS, MAX_MS) });
}

function readFact(fields: Fields): FactEvent {
  return {
    type: 'fact',
    kind: readFactKind(fields),
    atMs: fields.number('atMs', -MAX_MS, MAX_MS),
    ...(fields.has('agentId') && { agentId: readHash(fields, 'agentId') }),
    data: readFactData(fields),
  };
}

function readLabels(pet: Fields): Record<string, string> {
  const labels = pet.object('labels');
  const keys = Object.keys(pet.raw('labels') as object).sort();
  if (keys.length > MAX_LABELS || keys.some((key) => key.length > MAX_NAME_UNITS)) {
    throw pet.fault('labels', `at most ${MAX_LABELS} labels with short names`);
  }
  return Object.fromEntries(keys.map((key) => [key, labels.text(key, 0, MAX_LABEL_UNITS)]));
}

function readIdentity(fields: Fields): PetIdentity {
  return {
    expressionVersion: fields.oneOf('expressionVersion', EXPRESSION_VERSIONS),
    wild: fields.boolean('wild'),
    format: fields.text('format', 0, MAX_NAME_UNITS),
    timing: fields.oneOf('timing', TIMINGS),
    ...(fields.has('startedAtEpochMs') && {
      startedAtEpochMs: fields.number('startedAtEpochMs', -MAX_EPOCH_MS, MAX_EPOCH_MS),
    }),
    labels: readLabels(fields),
  };
}

/** The tape follows the birth, so only the start's own shape can be checked here. */
function readStart(imported: Fields, body: readonly Point[]): PetCheckpoint {
  const place = { in: 'start' };
  const lengths = { buckets: MAX_RECORDING_BUCKETS, touches: MAX_RECORDING_TOUCHES };
  const shape = readCheckpointShape(imported.raw('start'), lengths, place);
  const fields = imported.object('start');
  const frame = fields.object('frame');
  const telemetry = frame.has('telemetry') ? readBucket(frame.raw('telemetry'), place) : undefined;
  return writeCheckpoint({
    ...shape,
    history: fields.integer('history', 0, 2 ** 32 - 1),
    frame: { ...shape.frame, telemetry },
    sim: readParticles(fields.raw('sim'), body, place),
    score: readScoreMemory(fields.raw('score'), CODE, place),
    liveFromTick: readLiveFromTick(fields),
  });
}

function readImported(fields: Fields): ImportedRecording {
  const body = fields.has('body') ? readPoints(fields.raw('body')) : undefined;
  return {
    ...(body && { body }),
    ...(fields.has('start') && { start: readStart(fields, body ?? []) }),
    ...(fields.has('playheadTick') && {
      playheadTick: fields.integer('playheadTick', 0, MAX_TICK),
    }),
    ...(fields.has('liveFromTick') && {
      liveFromTick: fields.integer('liveFromTick', 0, MAX_TICK + 1),
    }),
  };
}

function readCheckpointEvent(fields: Fields, place: Place | undefined): CheckpointEvent {
  const historyHash = readHash(fields, 'historyHash');
  if (historyHash.length !== 16) throw fields.fault('historyHash', 'sixteen hex digits');
  return {
    type: 'checkpoint',
    eventCount: fields.integer('eventCount', 0, Number.MAX_SAFE_INTEGER),
    pet: readIdentity(fields.object('pet')),
    world: readWorld(fields.object('world')),
    score: readScoreMemory(fields.raw('score'), CODE, place),
    liveFromTick: fields.isNull('liveFromTick')
      ? null
      : fields.integer('liveFromTick', 0, MAX_TICK + 1),
    ...(fields.has('bucket') && { bucket: readBucket(fields.raw('bucket'), place) }),
    historyHash,
  };
}

function readKnownEvent(fields: Fields, place: Place | undefined): LogEvent | undefined {
  const type = fields.text('type');
  switch (type) {
    case 'bucket':
      return { type, bucket: readBucket(fields.raw('bucket'), place) };
    case 'span-ended':
      return { type, span: readEndedSpan(fields.object('span')) };
    case 'span-started':
      return { type, span: readSpan(fields.object('span')) };
    case 'fact':
      return readFact(fields);
    case 'gap': {
      const sequence = fields.integer('sequence', 0, MAX_SEQUENCE);
      return { type, sequence, count: fields.integer('count', 1, MAX_SEQUENCE - sequence + 1) };
    }
    case 'touch': {
      const touch = readInteraction(fields.raw('touch'), 0, place);
      fields.integer('tick', 0, MAX_TICK);
      return { type, tick: fields.exactly('tick', dueTick(touch.timeMs)), touch };
    }
    case 'resume':
      return { type, tick: fields.integer('tick', 0, MAX_TICK) };
    case 'end': {
      const tick = fields.integer('tick', 0, MAX_TICK);
      return { type, tick, durationMs: fields.number('durationMs', 0, MAX_MS) };
    }
    case 'checkpoint':
      return readCheckpointEvent(fields, place);
    case 'birth': {
      const pet = readIdentity(fields.object('pet'));
      if (!isRecord(fields.raw('imported'))) return { type, pet };
      return { type, pet, imported: readImported(fields.object('imported')) };
    }
    default:
      return undefined;
  }
}

/**
 * Checks a decoded event, and returns a copy with only the keys that this release knows.
 * An event of a type from a newer release gives undefined.
 */
export function readLogEvent(value: unknown, place?: Place): LogEvent | undefined {
  return readKnownEvent(new Fields(value, CODE, place), place);
}
