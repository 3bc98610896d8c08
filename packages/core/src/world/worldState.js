import { MAX_AGENT_ID_UNITS } from '../model/bucket.js';
import { BEHAVIOURS, POD_SIZE } from '../model/frame.js';
import { seedFor } from '../model/random.js';
import { MAX_SECONDS, MAX_TICK, TICKS_PER_SECOND } from '../model/time.js';
/** The state before tick 0 has run. */
export function unbornWorld() {
    return {
        tick: -1,
        random: seedFor('behaviour'),
        behaviour: 'swim',
        until: 6,
        targetX: 0.35,
        targetY: -0.08,
        x: 0,
        y: 0,
        flip: 1,
        lit: 1,
        lastActivity: 0,
        addressedAt: null,
        waitSince: -1,
        food: null,
        members: [],
    };
}
export function copyPod(members) {
    return members.map(({ id, slot, phase, present }) => ({ id, slot, phase, present }));
}
export function copyWorld(world) {
    return {
        tick: world.tick,
        random: world.random,
        behaviour: world.behaviour,
        until: world.until,
        targetX: world.targetX,
        targetY: world.targetY,
        x: world.x,
        y: world.y,
        flip: world.flip,
        lit: world.lit,
        lastActivity: world.lastActivity,
        addressedAt: world.addressedAt,
        waitSince: world.waitSince,
        food: world.food && { ...world.food },
        members: copyPod(world.members),
    };
}
export function readPod(fields, key) {
    const members = fields.objects(key, POD_SIZE).map((member) => ({
        id: member.text('id', 1, MAX_AGENT_ID_UNITS),
        slot: member.integer('slot', 0, POD_SIZE - 1),
        phase: member.number('phase', 0, Math.PI * 2),
        present: member.boolean('present'),
    }));
    const ids = new Set(members.map((member) => member.id));
    const slots = new Set(members.map((member) => member.slot));
    if (ids.size < members.length || slots.size < members.length) {
        throw fields.fault(key, 'members with distinct ids and slots');
    }
    return members;
}
function readFood(fields, timeSeconds) {
    return {
        time: fields.number('time', 0, timeSeconds),
        x: fields.number('x', -1, 1),
        y: fields.number('y', -1, 1),
    };
}
export function readWorld(fields) {
    const tick = fields.integer('tick', 0, MAX_TICK);
    const timeSeconds = tick / TICKS_PER_SECOND;
    return {
        tick,
        random: fields.integer('random', 0, 2 ** 32 - 1),
        behaviour: fields.oneOf('behaviour', BEHAVIOURS),
        until: fields.number('until', 0, MAX_SECONDS + 10),
        targetX: fields.number('targetX', -1, 1),
        targetY: fields.number('targetY', -1, 1),
        x: fields.number('x', -1, 1),
        y: fields.number('y', -1, 1),
        flip: fields.number('flip', -1, 1),
        lit: fields.number('lit', 0, 1),
        lastActivity: fields.number('lastActivity', 0, timeSeconds),
        addressedAt: fields.isNull('addressedAt') ? null : fields.number('addressedAt', 0, timeSeconds),
        waitSince: fields.number('waitSince', -1, timeSeconds),
        food: fields.isNull('food') ? null : readFood(fields.object('food'), timeSeconds),
        members: readPod(fields, 'members'),
    };
}
const WORLD_KEYS = Object.keys(unbornWorld());
/** The name of the first field in which two states differ. */
export function firstDifference(left, right) {
    return WORLD_KEYS.find((key) => JSON.stringify(left[key]) !== JSON.stringify(right[key]));
}
