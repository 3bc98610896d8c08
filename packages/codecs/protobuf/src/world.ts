import {
  BEHAVIOURS,
  TOUCH_KINDS,
  type Interaction,
  type PodMember,
  type ScoreMemory,
  type WorldState,
} from '@tidepet/core';
import type { tidepet } from './generated/schema.js';
import { enumFromWire, enumToWire, textFromWire, textToWire, type Unchecked } from './scalars.js';

export function touchToWire(touch: Interaction): tidepet.v1.Interaction.$Properties {
  return { ...touch, kind: enumToWire(TOUCH_KINDS, touch.kind) };
}

export function touchFromWire(wire: tidepet.v1.Interaction.$Properties): Unchecked<Interaction> {
  return { timeMs: wire.timeMs, kind: enumFromWire(TOUCH_KINDS, wire.kind), x: wire.x, y: wire.y };
}

export function memberToWire(member: PodMember): tidepet.v1.PodMember.$Properties {
  return { ...member, id: textToWire(member.id) };
}

export function memberFromWire(wire: tidepet.v1.PodMember.$Properties): Unchecked<PodMember> {
  return { id: textFromWire(wire.id), slot: wire.slot, phase: wire.phase, present: wire.present };
}

export function scoreToWire(score: ScoreMemory): tidepet.v1.Score.$Properties {
  const [lastWindow, lastSequence, lastAddress] = score;
  return { lastWindow, lastSequence, lastAddress };
}

export function scoreFromWire(wire: tidepet.v1.Score.$Properties): unknown[] {
  return [wire.lastWindow, wire.lastSequence, wire.lastAddress];
}

export function worldToWire(world: Readonly<WorldState>): tidepet.v1.World.$Properties {
  return {
    ...world,
    behaviour: enumToWire(BEHAVIOURS, world.behaviour),
    food: world.food ?? undefined,
    members: world.members.map(memberToWire),
  };
}

export function worldFromWire(wire: tidepet.v1.World.$Properties): Unchecked<WorldState> {
  const { food } = wire;
  return {
    tick: wire.tick,
    random: wire.random,
    behaviour: enumFromWire(BEHAVIOURS, wire.behaviour),
    until: wire.until,
    targetX: wire.targetX,
    targetY: wire.targetY,
    x: wire.x,
    y: wire.y,
    flip: wire.flip,
    lit: wire.lit,
    lastActivity: wire.lastActivity,
    addressedAt: wire.addressedAt,
    waitSince: wire.waitSince,
    food: food && { time: food.time, x: food.x, y: food.y },
    members: wire.members?.map(memberFromWire),
  };
}
