import { readLogEvent, type LogEvent } from '@tidepet/core';
import { AgentTableReader, AgentTableWriter, MAX_AGENT_IDS } from './agentTable.js';
import { bucketFromWire, bucketToWire } from './bucket.js';
import { batchTooLong, unknownEventType } from './errors.js';
import { factFromWire, factToWire } from './fact.js';
import { tidepet } from './generated/schema.js';
import {
  birthFromWire,
  birthToWire,
  logCheckpointFromWire,
  logCheckpointToWire,
} from './origins.js';
import { endedSpanFromWire, spanFromWire, spanToWire } from './span.js';
import { finishMessage, FORMAT_VERSION, readMessage, type Outline } from './wire.js';
import { touchFromWire, touchToWire } from './world.js';

type WireEvent = tidepet.v1.Event.$Properties;

const MAX_EVENTS = 2 ** 20;

const OUTLINE: Outline = {
  versionField: 1,
  lists: { 2: ['agent ids', MAX_AGENT_IDS], 3: ['events', MAX_EVENTS] },
  tooLong: batchTooLong,
};

/** Stands for an event from a newer writer, which the log counts and skips. */
const UNKNOWN_EVENT = Object.freeze({ type: 'unknown' });

function eventToWire(event: LogEvent, agents: AgentTableWriter, nextSequence: number): WireEvent {
  switch (event.type) {
    case 'bucket':
      return { bucket: bucketToWire(event.bucket, agents, nextSequence) };
    case 'span-ended':
      return { spanEnded: spanToWire(event.span) };
    case 'span-started':
      return { spanStarted: spanToWire(event.span) };
    case 'fact':
      return { fact: factToWire(event) };
    case 'gap':
      return { gap: event };
    case 'touch':
      return { touch: { tick: event.tick, touch: touchToWire(event.touch) } };
    case 'resume':
      return { resume: event };
    case 'end':
      return { end: event };
    case 'checkpoint':
      return { checkpoint: logCheckpointToWire(event, agents) };
    case 'birth':
      return { birth: birthToWire(event, agents) };
  }
}

function eventFromWire(wire: WireEvent, agents: AgentTableReader, nextSequence: number): object {
  const { bucket, spanEnded, spanStarted, gap, touch, resume, end, checkpoint, birth } = wire;
  if (bucket) return { type: 'bucket', bucket: bucketFromWire(bucket, agents, nextSequence) };
  if (spanEnded) return { type: 'span-ended', span: endedSpanFromWire(spanEnded) };
  if (spanStarted) return { type: 'span-started', span: spanFromWire(spanStarted) };
  if (wire.fact) return factFromWire(wire.fact);
  if (gap) return { type: 'gap', sequence: gap.sequence, count: gap.count };
  if (touch) {
    return { type: 'touch', tick: touch.tick, touch: touch.touch && touchFromWire(touch.touch) };
  }
  if (resume) return { type: 'resume', tick: resume.tick };
  if (end) return { type: 'end', tick: end.tick, durationMs: end.durationMs };
  if (checkpoint) return logCheckpointFromWire(checkpoint, agents);
  return birth ? birthFromWire(birth, agents) : UNKNOWN_EVENT;
}

export function encodeEvents(events: readonly LogEvent[]): Uint8Array {
  const agents = new AgentTableWriter();
  let nextSequence = 0;
  const wireEvents = events.map((given, index) => {
    // A typed field would turn a bad value, such as half an onset, into a good one.
    const event = readLogEvent(given, { index });
    if (event === undefined) throw unknownEventType(index);
    const wire = eventToWire(event, agents, nextSequence);
    if (event.type === 'bucket') nextSequence = event.bucket.sequence + 1;
    return wire;
  });
  const batch = { formatVersion: FORMAT_VERSION, agentIds: agents.entries, events: wireEvents };
  return finishMessage([tidepet.v1.EventBatch.encode(batch)], OUTLINE);
}

export function decodeEvents(bytes: Uint8Array): LogEvent[] {
  const batch = readMessage(bytes, OUTLINE, (reader) => tidepet.v1.EventBatch.decode(reader));
  const agents = new AgentTableReader(batch.agentIds, bytes.length);
  let nextSequence = 0;
  return batch.events.map((wire) => {
    const event = eventFromWire(wire, agents, nextSequence) as LogEvent;
    if (event.type === 'bucket') nextSequence = event.bucket.sequence + 1;
    return event;
  });
}
