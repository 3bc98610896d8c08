import {
  ACTIVITIES,
  CHANNELS,
  JUDGED_ACTIVITIES,
  OUTCOMES,
  VERDICTS,
  type Verdicts,
  type EndedSpan,
  type Span,
} from '@tidepet/core';
import type { tidepet } from './generated/schema.js';
import {
  enumFromWire,
  enumToWire,
  hashFromWire,
  hashToWire,
  textFromWire,
  textToWire,
  type Unchecked,
} from './scalars.js';

type WireSpan = tidepet.v1.Span.$Properties;

type WireVerdicts = tidepet.v1.Verdicts.$Properties;

function verdictsToWire(verdicts: Verdicts): WireVerdicts {
  const wire: WireVerdicts = {};
  for (const name of JUDGED_ACTIVITIES) {
    const verdict = verdicts[name];
    if (verdict !== undefined) wire[name] = enumToWire(VERDICTS, verdict);
  }
  return wire;
}

function verdictsFromWire(wire: WireVerdicts): Unchecked<Verdicts> {
  const given = JUDGED_ACTIVITIES.filter((name) => wire[name]);
  return Object.fromEntries(given.map((name) => [name, enumFromWire(VERDICTS, wire[name])]));
}

export function spanToWire(span: Span & Partial<EndedSpan>): WireSpan {
  return {
    id: hashToWire(span.id),
    startMs: span.startMs,
    nameHash: hashToWire(span.nameHash),
    channel: enumToWire(CHANNELS, span.channel),
    isToolCall: span.isToolCall,
    label: span.label === '' ? undefined : textToWire(span.label),
    isWaiting: span.isWaiting,
    isContinuation: span.isContinuation,
    isContainer: span.isContainer,
    agentId: hashToWire(span.agentId),
    outcome: span.outcome && enumToWire(OUTCOMES, span.outcome),
    endMs: span.endMs,
    failedAtMs: span.failedAtMs,
    activities: span.activities && {
      names: span.activities.map((name) => enumToWire(ACTIVITIES, name)),
    },
    verdicts: span.verdicts && verdictsToWire(span.verdicts),
  };
}

export function spanFromWire(wire: WireSpan): Unchecked<Span> {
  const span = {
    id: hashFromWire(wire.id),
    nameHash: hashFromWire(wire.nameHash),
    agentId: hashFromWire(wire.agentId),
    channel: enumFromWire(CHANNELS, wire.channel),
    startMs: wire.startMs,
    isToolCall: wire.isToolCall,
    label: textFromWire(wire.label),
    isWaiting: wire.isWaiting,
    isContinuation: wire.isContinuation,
    isContainer: wire.isContainer,
  };
  if (!wire.activities) return span;
  const activities = (wire.activities.names ?? []).map((name) => enumFromWire(ACTIVITIES, name));
  const verdicts = wire.verdicts && { verdicts: verdictsFromWire(wire.verdicts) };
  return Object.assign(span, { activities }, verdicts);
}

export function endedSpanFromWire(wire: WireSpan): Unchecked<EndedSpan> {
  const { endMs, failedAtMs } = wire;
  const outcome = enumFromWire(OUTCOMES, wire.outcome);
  const span = Object.assign(spanFromWire(wire), { endMs, outcome });
  return typeof failedAtMs === 'number' ? Object.assign(span, { failedAtMs }) : span;
}
