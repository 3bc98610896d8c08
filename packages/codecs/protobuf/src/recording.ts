import {
  checkRecording,
  MAX_RECORDING_BUCKETS,
  MAX_RECORDING_TOUCHES,
  type Bucket,
  type PetRecording,
  type RecordingPiece,
} from '@tidepet/core';
import protobuf from 'protobufjs/minimal.js';
import { AgentTableReader, AgentTableWriter, MAX_AGENT_IDS } from './agentTable.js';
import { bucketFromWire, bucketToWire } from './bucket.js';
import { checkpointFromWire, checkpointToWire, extensionFromWire } from './checkpoint.js';
import { invalidProtobuf, recordingTooLong } from './errors.js';
import { tidepet } from './generated/schema.js';
import { optional, type Unchecked } from './scalars.js';
import { finishMessage, FORMAT_VERSION, readMessage, type Outline } from './wire.js';
import { touchFromWire, touchToWire } from './world.js';

const FORMAT = 'tidepet.recording';
/** Field 1 as it is on the wire: its tag, its length and its text. */
const SIGNATURE = [0x0a, FORMAT.length, ...Array.from(FORMAT, (letter) => letter.charCodeAt(0))];

const OUTLINE: Outline = {
  versionField: 2,
  lists: {
    5: ['agent ids', MAX_AGENT_IDS],
    6: ['buckets', MAX_RECORDING_BUCKETS],
    7: ['touches', MAX_RECORDING_TOUCHES],
  },
  flatLists: [5],
  tooLong: recordingTooLong,
};

export function isProtobufRecording(head: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => head[index] === byte);
}

/** Messages that are joined add up their lists, so each bucket can be written as it comes. */
class RecordingWriter {
  readonly #agents = new AgentTableWriter();
  readonly #tape: protobuf.Writer;
  #nextSequence = 0;

  /** An export lends one writer to all its segments, so that its buffer is grown only once. */
  constructor(tape = protobuf.Writer.create()) {
    this.#tape = tape.reset();
  }

  addBucket(bucket: Bucket): void {
    const wire = bucketToWire(bucket, this.#agents, this.#nextSequence);
    tidepet.v1.Recording.encode({ tape: [wire] }, this.#tape);
    this.#nextSequence = bucket.sequence + 1;
  }

  finish(rest: Omit<PetRecording, 'tape'>, allocate?: (length: number) => Uint8Array): Uint8Array {
    const { petReplayVersion, expressionVersion, interactions, start, checkpoint } = rest;
    const agents = this.#agents;
    const tail = {
      interactions: interactions.map(touchToWire),
      start: start && checkpointToWire(start, agents),
      checkpoint: checkpoint && checkpointToWire(checkpoint, agents),
      liveFromTick: rest.tidepet?.liveFromTick,
    };
    const head = tidepet.v1.Recording.encode({
      format: FORMAT,
      formatVersion: FORMAT_VERSION,
      petReplayVersion,
      expressionVersion,
      agentIds: agents.entries,
    });
    return finishMessage([head, this.#tape, tidepet.v1.Recording.encode(tail)], OUTLINE, allocate);
  }
}

export function encodeRecording(given: PetRecording): Uint8Array {
  // The schema keeps neither key order nor unknown keys, and `history` may depend on both.
  const checked = checkRecording(given);
  const writer = new RecordingWriter();
  for (const bucket of checked.tape) writer.addBucket(bucket);
  return writer.finish({ ...checked, expressionVersion: given.expressionVersion });
}

/**
 * Encodes an exporter's pieces, which need no check. It gives a recording's bytes at its last, and
 * the next recording's overwrite them, so that a long export needs no more memory than a short one.
 */
export function createPieceEncoder(): (piece: RecordingPiece) => Uint8Array | undefined {
  let head: Pick<PetRecording, 'petReplayVersion' | 'expressionVersion'> = { petReplayVersion: 1 };
  const tape = protobuf.Writer.create();
  let writer = new RecordingWriter(tape);
  let room = new Uint8Array();
  function allocate(length: number): Uint8Array {
    // Segments differ a little in size, and a page that is never written costs nothing.
    if (room.length < length) room = new Uint8Array(2 * length);
    return room.subarray(0, length);
  }
  return (piece) => {
    if (piece.type === 'tail') {
      return writer.finish({ ...head, interactions: piece.interactions, ...piece.tail }, allocate);
    }
    if (piece.type === 'bucket') {
      writer.addBucket(piece.bucket);
    } else {
      head = piece.head;
      writer = new RecordingWriter(tape);
    }
    return undefined;
  };
}

export function decodeRecording(bytes: Uint8Array): Unchecked<PetRecording> {
  const wire = readMessage(bytes, OUTLINE, (reader) => tidepet.v1.Recording.decode(reader));
  if (wire.format !== FORMAT) throw invalidProtobuf(`Its format must be "${FORMAT}".`);
  const agents = new AgentTableReader(wire.agentIds, bytes.length);
  let nextSequence = 0;
  return {
    petReplayVersion: wire.petReplayVersion,
    ...optional('expressionVersion', wire.expressionVersion),
    tape: wire.tape.map((item) => {
      const bucket = bucketFromWire(item, agents, nextSequence);
      nextSequence = bucket.sequence + 1;
      return bucket;
    }),
    interactions: wire.interactions.map(touchFromWire),
    ...(wire.start && { start: checkpointFromWire(wire.start, agents) }),
    ...(wire.checkpoint && { checkpoint: checkpointFromWire(wire.checkpoint, agents) }),
    ...extensionFromWire(wire.liveFromTick),
  };
}
