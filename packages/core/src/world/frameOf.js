import { GAP_STATE } from '../model/bucket.js';
import { TICKS_PER_SECOND, tickToMs } from '../model/time.js';
import { isAddressed, needsOf } from './rules.js';
import { copyPod } from './worldState.js';
const FOOD_LIFE_SECONDS = 5;
const WILD_AWAKE = { ...GAP_STATE, activity: 0.18, coherence: 0.94, observed: 1 };
const WILD_DOZING = { ...WILD_AWAKE, activity: 0.05 };
function restingSignal(world, isWild) {
    if (!isWild)
        return GAP_STATE;
    return world.behaviour === 'doze' ? WILD_DOZING : WILD_AWAKE;
}
export function stateOf(world, bucket, expression, isWild) {
    const time = world.tick / TICKS_PER_SECOND;
    const signal = bucket ?? restingSignal(world, isWild);
    const addressed = isAddressed(world, time);
    let attention = addressed ? Math.max(signal.attention, 0.85) : signal.attention;
    if (expression === 1 && needsOf(world, time) === 'call')
        attention = 1;
    return {
        activity: signal.activity,
        coherence: signal.coherence,
        attention,
        channel: addressed ? 'human' : signal.channel,
        observed: signal.observed,
        roamX: world.x,
        roamY: world.y,
        flip: world.flip,
        lit: world.lit,
    };
}
function fallingFood(food, time) {
    if (food === null)
        return null;
    const ageSeconds = time - food.time;
    if (ageSeconds >= FOOD_LIFE_SECONDS)
        return null;
    return { x: food.x, y: food.y + ageSeconds * 0.04, life: 1 - ageSeconds / FOOD_LIFE_SECONDS };
}
export function frameOf(world, telemetry, state) {
    const time = world.tick / TICKS_PER_SECOND;
    const timeMs = tickToMs(world.tick);
    const { behaviour } = world;
    const needs = needsOf(world, time);
    const pod = copyPod(world.members);
    const surface = -0.86 + 0.012 * Math.sin(time * 0.8);
    const caustic = 0.5 + 0.5 * Math.sin(time * 0.31);
    const food = fallingFood(world.food, time);
    return telemetry === undefined
        ? { timeMs, behaviour, state, needs, pod, surface, caustic, food }
        : { timeMs, behaviour, state, telemetry, needs, pod, surface, caustic, food };
}
