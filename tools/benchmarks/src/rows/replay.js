import { PetWorld, TICKS_PER_SECOND, WorldFold } from '@tidepet/core';
import { growth } from '../harness/result.js';
import { medianMs, medianMsOfEach } from '../harness/timing.js';
import { busyTape, DAY_MS, HOUR_MS } from '../workload/busy.js';
const PARTICLES_NOTE = 'it simulates its particles on every tick';
function ticksIn(durationMs) {
    return (durationMs / 1000) * TICKS_PER_SECOND;
}
async function measureAdvance(day) {
    let world;
    const ticks = ticksIn(DAY_MS);
    const setUp = () => (world = new PetWorld([], day));
    const elapsedMs = await medianMs(() => world.advanceTo(ticks), { setUp, runs: 5 });
    return {
        name: 'Headless replay of a busy day, `advanceTo`',
        value: ticks / elapsedMs / 1000,
        unit: 'million ticks/s',
        baseline: `2,400 ticks/s; ${PARTICLES_NOTE}`,
        target: { atLeast: 10 },
    };
}
function stepThrough(world, ticks) {
    let voices = 0;
    let observed = 0;
    for (let tick = 0; tick < ticks; tick++) {
        world.step(1 / TICKS_PER_SECOND);
        observed += world.frame.state.observed;
        voices += world.voices.length;
    }
    if (voices === 0 || observed === 0)
        throw new Error('The world showed no work.');
}
async function measureStep() {
    let world;
    const tape = busyTape(4 * HOUR_MS);
    const ticks = ticksIn(4 * HOUR_MS);
    const setUp = () => (world = new PetWorld([], tape));
    const elapsedMs = await medianMs(() => stepThrough(world, ticks), { setUp });
    return {
        name: '`step` with frames and voices, no dots',
        value: ticks / elapsedMs / 1000,
        unit: 'million ticks/s',
        baseline: `136,000 ticks/s with an empty body; ${PARTICLES_NOTE}`,
        target: { atLeast: 1.4 },
    };
}
/** One recording holds a day at most, so longer histories go through the fold, as logs do. */
function foldDays(day, days) {
    const fold = new WorldFold({
        type: 'birth',
        pet: { expressionVersion: 2, wild: false, format: 'tape', timing: 'recorded', labels: {} },
    });
    for (let sequence = 0; sequence < days * day.length; sequence++) {
        const bucket = { ...day[sequence % day.length], sequence };
        fold.apply({ type: 'bucket', bucket });
    }
    fold.advanceTo(fold.endTick);
}
async function measureGrowth(day) {
    const works = { once: () => foldDays(day, 1), tenTimes: () => foldDays(day, 10) };
    const { once, tenTimes } = await medianMsOfEach(works, { runs: 3, warmUps: 1 });
    return growth('Replay of ten busy days against one, with the state hash', once, tenTimes);
}
export async function measure() {
    // First, so that it is not charged for collecting the other rows' day-long tapes.
    const step = await measureStep();
    const day = busyTape(DAY_MS);
    return [await measureAdvance(day), step, await measureGrowth(day)];
}
