import type { FactEvent, FactValue } from '@tidepet/core';
import type { tidepet } from './generated/schema.js';
import { hashFromWire, hashToWire, type Unchecked } from './scalars.js';

type WireFact = tidepet.v1.Fact.$Properties;

function fieldToWire(name: string, value: FactValue): tidepet.v1.FactField.$Properties {
  if (typeof value === 'number') return { name, number: value };
  return typeof value === 'boolean' ? { name, flag: value } : { name, word: value };
}

export function factToWire({ kind, atMs, agentId, data }: FactEvent): WireFact {
  return {
    kind,
    atMs,
    agentId: agentId === undefined ? undefined : hashToWire(agentId),
    data: Object.entries(data).map(([name, value]) => fieldToWire(name, value)),
  };
}

export function factFromWire({ kind, atMs, agentId, data = [] }: WireFact): Unchecked<FactEvent> {
  const fields = data.map(({ name, number, flag, word }) => [name, number ?? flag ?? word]);
  return {
    type: 'fact',
    kind,
    atMs,
    ...(agentId && { agentId: hashFromWire(agentId) }),
    data: Object.fromEntries(fields),
  };
}
