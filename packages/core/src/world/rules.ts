import type { Bucket } from '../model/bucket.js';
import type { Behaviour, ExpressionVersion, Needs } from '../model/frame.js';
import type { Interaction } from '../model/interaction.js';
import { draw } from '../model/random.js';
import { TICKS_PER_SECOND } from '../model/time.js';
import type { WorldState } from './worldState.js';

export const WELL_OBSERVED = 0.92;

const DOZE_AFTER_SECONDS = 75;
const ADDRESSED_SECONDS = 2;
const APPROACH_AFTER_SECONDS = 8;
const CALL_AFTER_SECONDS = 25;
const PASTIMES: readonly Behaviour[] = ['swim', 'swim', 'dive', 'roll', 'breathe', 'drift'];

export function applyTouch(world: WorldState, touch: Interaction): void {
  const time = world.tick / TICKS_PER_SECOND;
  world.addressedAt = time;
  world.lastActivity = time;
  world.targetX = touch.x * 0.65;
  world.targetY = touch.y * 0.65;
  if (touch.kind === 'food') world.food = { time, x: touch.x, y: touch.y };
}

export function isAddressed(world: WorldState, time: number): boolean {
  return world.addressedAt !== null && time - world.addressedAt < ADDRESSED_SECONDS;
}

export function needsOf(world: WorldState, time: number): Needs {
  if (world.waitSince < 0) return 'none';
  const waitedSeconds = time - world.waitSince;
  if (waitedSeconds < APPROACH_AFTER_SECONDS) return 'orient';
  return waitedSeconds < CALL_AFTER_SECONDS ? 'approach' : 'call';
}

function pickPastime(world: WorldState, time: number): void {
  const pastime = PASTIMES[Math.floor(draw(world) * PASTIMES.length)] ?? 'swim';
  world.behaviour = pastime;
  world.until = time + 3 + draw(world) * 7;
  world.targetX = (draw(world) * 2 - 1) * 0.75;
  if (pastime === 'dive') world.targetY = 0.6;
  else if (pastime === 'breathe') world.targetY = -0.65;
  else world.targetY = (draw(world) * 2 - 1) * 0.4;
}

function chooseBehaviour(world: WorldState, time: number, isEngaged: boolean): void {
  if (isEngaged && world.behaviour === 'doze') {
    world.behaviour = 'wake';
    world.until = time + 2;
  } else if (!isEngaged && time - world.lastActivity >= DOZE_AFTER_SECONDS) {
    world.behaviour = 'doze';
  } else if (time >= world.until) {
    pickPastime(world, time);
  }
}

function overrideTarget(world: WorldState, time: number, expression: ExpressionVersion): void {
  if (world.behaviour === 'doze') {
    world.targetX = 0.15;
    world.targetY = 0.65;
  }
  if (expression === 1 && world.waitSince >= 0 && needsOf(world, time) !== 'orient') {
    world.targetX = 0;
    world.targetY = 0.3;
  }
}

function moveRate(behaviour: Behaviour): number {
  if (behaviour === 'doze') return 0.004;
  return behaviour === 'drift' ? 0.006 : 0.018;
}

/** Local variables make a long stretch several times quicker. */
function ease(world: WorldState, tickCount = 1): void {
  const { targetX, targetY } = world;
  const rate = moveRate(world.behaviour);
  const targetLit = world.behaviour === 'doze' ? 0.18 : 1;
  let { x, y, flip, lit } = world;
  for (let count = 0; count < tickCount; count++) {
    const distanceX = targetX - x;
    const heading = Math.abs(distanceX) < 0.015 ? flip : distanceX;
    x += distanceX * rate;
    y += (targetY - y) * rate;
    flip += ((heading < 0 ? -1 : 1) - flip) * 0.035;
    lit += (targetLit - lit) * 0.03;
  }
  world.x = x;
  world.y = y;
  world.flip = flip;
  world.lit = lit;
}

function showsWork(bucket: Bucket | undefined): boolean {
  return bucket !== undefined && bucket.observed >= WELL_OBSERVED && bucket.activity > 0.2;
}

/** Work, needs, behaviour and motion for `world.tick`, once its touches are applied. */
export function applyRules(
  world: WorldState,
  bucket: Bucket | undefined,
  expression: ExpressionVersion,
): void {
  const time = world.tick / TICKS_PER_SECOND;
  const isBusy = showsWork(bucket);
  if (isBusy) world.lastActivity = time;
  if (bucket?.waiting !== true) world.waitSince = -1;
  else if (world.waitSince < 0) world.waitSince = time;
  chooseBehaviour(world, time, isBusy || isAddressed(world, time));
  overrideTarget(world, time, expression);
  ease(world);
}

/** A time before which the rules choose no new behaviour or target, if the input stays as it is. */
function steadyUntil(world: WorldState, isBusy: boolean, expression: ExpressionVersion): number {
  const time = world.tick / TICKS_PER_SECOND;
  if (isAddressed(world, time) || (expression === 1 && world.waitSince >= 0)) return time;
  if (isBusy) return world.until;
  const isAsleep = time - world.lastActivity >= DOZE_AFTER_SECONDS;
  return isAsleep ? Infinity : Math.min(world.until, world.lastActivity + DOZE_AFTER_SECONDS);
}

/**
 * Runs the ticks up to `lastTick`, with the result that `applyRules` gives for each in turn. The
 * present tick must have been run with the same bucket.
 */
export function applyRulesUntil(
  world: WorldState,
  bucket: Bucket | undefined,
  expression: ExpressionVersion,
  lastTick: number,
): void {
  const isBusy = showsWork(bucket);
  while (world.tick < lastTick) {
    // It stops a tick short, so that rounding cannot carry it past a choice.
    const steadyTick = Math.floor(steadyUntil(world, isBusy, expression) * TICKS_PER_SECOND) - 1;
    const tickCount = Math.min(lastTick, steadyTick) - world.tick;
    if (tickCount > 0) {
      ease(world, tickCount);
      world.tick += tickCount;
      if (isBusy) world.lastActivity = world.tick / TICKS_PER_SECOND;
    } else {
      world.tick++;
      applyRules(world, bucket, expression);
    }
  }
}

/** True when, with no input, further ticks would change nothing but the tick count. */
export function isAtRest(world: WorldState): boolean {
  const idleSeconds = world.tick / TICKS_PER_SECOND - world.lastActivity;
  if (world.behaviour !== 'doze' || idleSeconds < DOZE_AFTER_SECONDS) return false;
  const next = { ...world };
  ease(next);
  return (
    next.x === world.x && next.y === world.y && next.flip === world.flip && next.lit === world.lit
  );
}
