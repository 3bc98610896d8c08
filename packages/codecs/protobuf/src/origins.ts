import {
  TIMINGS,
  type BirthEvent,
  type CheckpointEvent,
  type ImportedRecording,
  type PetIdentity,
} from '@tidepet/core';
import type { AgentTableReader, AgentTableWriter } from './agentTable.js';
import { bucketFromWire, bucketToWire } from './bucket.js';
import { checkpointFromWire, checkpointToWire } from './checkpoint.js';
import { invalidProtobuf } from './errors.js';
import type { tidepet } from './generated/schema.js';
import {
  enumFromWire,
  enumToWire,
  hashFromWire,
  hashToWire,
  optional,
  rowsFromWire,
  textFromWire,
  textToWire,
  type Unchecked,
} from './scalars.js';
import { scoreFromWire, scoreToWire, worldFromWire, worldToWire } from './world.js';

const POINT_VALUES = 2;

function identityToWire(pet: PetIdentity): tidepet.v1.PetIdentity.$Properties {
  return {
    ...pet,
    format: textToWire(pet.format),
    timing: enumToWire(TIMINGS, pet.timing),
    labels: Object.entries(pet.labels).map(([name, value]) => {
      return { name: textToWire(name), value: textToWire(value) };
    }),
  };
}

function labelsFromWire(wire: readonly tidepet.v1.Label.$Properties[] = []): object {
  const entries = wire.map(({ name, value }) => [name, value].map(textFromWire));
  const labels = Object.fromEntries(entries) as object;
  if (Object.keys(labels).length === wire.length) return labels;
  throw invalidProtobuf('Labels must have distinct names.');
}

function identityFromWire(wire: tidepet.v1.PetIdentity.$Properties): Unchecked<PetIdentity> {
  return {
    expressionVersion: wire.expressionVersion,
    wild: wire.wild,
    format: textFromWire(wire.format),
    timing: enumFromWire(TIMINGS, wire.timing),
    ...optional('startedAtEpochMs', wire.startedAtEpochMs),
    labels: labelsFromWire(wire.labels),
  };
}

function importedFromWire(
  wire: tidepet.v1.ImportedRecording.$Properties,
  agents: AgentTableReader,
): Unchecked<ImportedRecording> {
  return {
    ...(wire.body && { body: rowsFromWire(wire.body.points, POINT_VALUES) }),
    ...(wire.start && { start: checkpointFromWire(wire.start, agents) }),
    ...optional('playheadTick', wire.playheadTick),
    ...optional('liveFromTick', wire.liveFromTick),
  };
}

export function birthToWire(
  { pet, imported }: BirthEvent,
  agents: AgentTableWriter,
): tidepet.v1.Birth.$Properties {
  return {
    pet: identityToWire(pet),
    imported: imported && {
      ...imported,
      body: imported.body && { points: imported.body.flat() },
      start: imported.start && checkpointToWire(imported.start, agents),
    },
  };
}

export function birthFromWire(
  { pet, imported }: tidepet.v1.Birth.$Properties,
  agents: AgentTableReader,
): Unchecked<BirthEvent> {
  return {
    type: 'birth',
    pet: pet && identityFromWire(pet),
    ...(imported && { imported: importedFromWire(imported, agents) }),
  };
}

export function logCheckpointToWire(
  event: CheckpointEvent,
  agents: AgentTableWriter,
): tidepet.v1.LogCheckpoint.$Properties {
  return {
    ...event,
    pet: identityToWire(event.pet),
    world: worldToWire(event.world),
    score: scoreToWire(event.score),
    bucket: event.bucket && bucketToWire(event.bucket, agents),
    historyHash: hashToWire(event.historyHash),
  };
}

export function logCheckpointFromWire(
  wire: tidepet.v1.LogCheckpoint.$Properties,
  agents: AgentTableReader,
): Unchecked<CheckpointEvent> {
  return {
    type: 'checkpoint',
    eventCount: wire.eventCount,
    pet: wire.pet && identityFromWire(wire.pet),
    world: wire.world && worldFromWire(wire.world),
    score: wire.score && scoreFromWire(wire.score),
    liveFromTick: wire.liveFromTick,
    ...(wire.bucket && { bucket: bucketFromWire(wire.bucket, agents) }),
    historyHash: hashFromWire(wire.historyHash),
  };
}
