import { draw } from '../model/random.js';
import { TICKS_PER_SECOND } from '../model/time.js';
export const WELL_OBSERVED = 0.92;
const DOZE_AFTER_SECONDS = 75;
const ADDRESSED_SECONDS = 2;
const APPROACH_AFTER_SECONDS = 8;
const CALL_AFTER_SECONDS = 25;
const PASTIMES = ['swim', 'swim', 'dive', 'roll', 'breathe', 'drift'];
export function applyTouch(world, touch) {
    const time = world.tick / TICKS_PER_SECOND;
    world.addressedAt = time;
    world.lastActivity = time;
    world.targetX = touch.x * 0.65;
    world.targetY = touch.y * 0.65;
    if (touch.kind === 'food')
        world.food = { time, x: touch.x, y: touch.y };
}
export function isAddressed(world, time) {
    return world.addressedAt !== null && time - world.addressedAt < ADDRESSED_SECONDS;
}
export function needsOf(world, time) {
    if (world.waitSince < 0)
        return 'none';
    const waitedSeconds = time - world.waitSince;
    if (waitedSeconds < APPROACH_AFTER_SECONDS)
        return 'orient';
    return waitedSeconds < CALL_AFTER_SECONDS ? 'approach' : 'call';
}
function pickPastime(world, time) {
    const pastime = PASTIMES[Math.floor(draw(world) * PASTIMES.length)] ?? 'swim';
    world.behaviour = pastime;
    world.until = time + 3 + draw(world) * 7;
    world.targetX = (draw(world) * 2 - 1) * 0.75;
    if (pastime === 'dive')
        world.targetY = 0.6;
    else if (pastime === 'breathe')
        world.targetY = -0.65;
    else
        world.targetY = (draw(world) * 2 - 1) * 0.4;
}
function chooseBehaviour(world, time, isEngaged) {
    if (isEngaged && world.behaviour === 'doze') {
        world.behaviour = 'wake';
        world.until = time + 2;
    }
    else if (!isEngaged && time - world.lastActivity >= DOZE_AFTER_SECONDS) {
        world.behaviour = 'doze';
    }
    else if (time >= world.until) {
        pickPastime(world, time);
    }
}
function overrideTarget(world, time, expression) {
    if (world.behaviour === 'doze') {
        world.targetX = 0.15;
        world.targetY = 0.65;
    }
    if (expression === 1 && world.waitSince >= 0 && needsOf(world, time) !== 'orient') {
        world.targetX = 0;
        world.targetY = 0.3;
    }
}
function moveRate(behaviour) {
    if (behaviour === 'doze')
        return 0.004;
    return behaviour === 'drift' ? 0.006 : 0.018;
}
function ease(world) {
    const rate = moveRate(world.behaviour);
    const distanceX = world.targetX - world.x;
    const heading = Math.abs(distanceX) < 0.015 ? world.flip : distanceX;
    world.x += distanceX * rate;
    world.y += (world.targetY - world.y) * rate;
    world.flip += ((heading < 0 ? -1 : 1) - world.flip) * 0.035;
    world.lit += ((world.behaviour === 'doze' ? 0.18 : 1) - world.lit) * 0.03;
}
/** Work, needs, behaviour and motion for `world.tick`, once its touches are applied. */
export function applyRules(world, bucket, expression) {
    const time = world.tick / TICKS_PER_SECOND;
    const isBusy = bucket !== undefined && bucket.observed >= WELL_OBSERVED && bucket.activity > 0.2;
    if (isBusy)
        world.lastActivity = time;
    if (bucket?.waiting !== true)
        world.waitSince = -1;
    else if (world.waitSince < 0)
        world.waitSince = time;
    chooseBehaviour(world, time, isBusy || isAddressed(world, time));
    overrideTarget(world, time, expression);
    ease(world);
}
/** True when, with no input, further ticks would change nothing but the tick count. */
export function isAtRest(world) {
    const idleSeconds = world.tick / TICKS_PER_SECOND - world.lastActivity;
    if (world.behaviour !== 'doze' || idleSeconds < DOZE_AFTER_SECONDS)
        return false;
    const next = { ...world };
    ease(next);
    return (next.x === world.x && next.y === world.y && next.flip === world.flip && next.lit === world.lit);
}
