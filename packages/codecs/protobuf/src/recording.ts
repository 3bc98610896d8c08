import {
  checkRecording,
  MAX_RECORDING_BUCKETS,
  MAX_RECORDING_TOUCHES,
  type Bucket,
  type PetRecording,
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

/** Messages that are joined add up their lists, so a long tape is never all in wire form. */
function encodeTape(tape: readonly Bucket[], agents: AgentTableWriter): Uint8Array {
  const writer = protobuf.Writer.create();
  let nextSequence = 0;
  for (const bucket of tape) {
    tidepet.v1.Recording.encode({ tape: [bucketToWire(bucket, agents, nextSequence)] }, writer);
    nextSequence = bucket.sequence + 1;
  }
  return writer.finish();
}

export function encodeRecording(given: PetRecording): Uint8Array {
  // The schema keeps neither key order nor unknown keys, and `history` may depend on both.
  const checked = checkRecording(given);
  const { petReplayVersion, tape, interactions, start, checkpoint } = checked;
  const agents = new AgentTableWriter();
  const tapeBytes = encodeTape(tape, agents);
  const tail = {
    interactions: interactions.map(touchToWire),
    start: start && checkpointToWire(start, agents),
    checkpoint: checkpoint && checkpointToWire(checkpoint, agents),
    liveFromTick: checked.tidepet?.liveFromTick,
  };
  const writer = tidepet.v1.Recording.encode({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    petReplayVersion,
    expressionVersion: given.expressionVersion,
    agentIds: agents.entries,
  });
  return finishMessage(tidepet.v1.Recording.encode(tail, writer.raw(tapeBytes)), OUTLINE);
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
