import { BEHAVIOURS, TOUCH_KINDS, } from '@tidepet/core';
import { enumFromWire, enumToWire, textFromWire, textToWire } from './scalars.js';
export function touchToWire(touch) {
    return { ...touch, kind: enumToWire(TOUCH_KINDS, touch.kind) };
}
export function touchFromWire(wire) {
    return { timeMs: wire.timeMs, kind: enumFromWire(TOUCH_KINDS, wire.kind), x: wire.x, y: wire.y };
}
export function memberToWire(member) {
    return { ...member, id: textToWire(member.id) };
}
export function memberFromWire(wire) {
    return { id: textFromWire(wire.id), slot: wire.slot, phase: wire.phase, present: wire.present };
}
export function scoreToWire(score) {
    const [lastWindow, lastSequence, lastAddress] = score;
    return { lastWindow, lastSequence, lastAddress };
}
export function scoreFromWire(wire) {
    return [wire.lastWindow, wire.lastSequence, wire.lastAddress];
}
export function worldToWire(world) {
    return {
        ...world,
        behaviour: enumToWire(BEHAVIOURS, world.behaviour),
        food: world.food ?? undefined,
        members: world.members.map(memberToWire),
    };
}
export function worldFromWire(wire) {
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
