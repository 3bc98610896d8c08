import { PetWorld, TICKS_PER_SECOND } from '@tidepet/core';
import { createPoser, whale } from '@tidepet/dots';
import { median, medianMs } from '../harness/timing.js';
import { busyTape, HOUR_MS } from '../workload/busy.js';
const HISTORY_FRAMES = 3 * TICKS_PER_SECOND + 1;
const TIMED_TICKS = 10000;
/** Few enough that most batches see no garbage collection. */
const BATCH_TICKS = 10;
const BATCHES = 501;
/** Each call plays so many more ticks, with a pose for each, and gives the dots that were posed. */
function createPlayback(skin, tape) {
    const world = new PetWorld([], tape);
    const poser = createPoser(skin);
    const recentFrames = new Array(HISTORY_FRAMES).fill(world.frame);
    return (ticks) => {
        let dotCount = 0;
        for (let tick = 0; tick < ticks; tick++) {
            world.step(1 / TICKS_PER_SECOND);
            recentFrames.shift();
            recentFrames.push(world.frame);
            dotCount += poser.pose(recentFrames).count;
        }
        return dotCount;
    };
}
function bytesPerTick(skin, tape) {
    const play = createPlayback(skin, tape);
    play(TIMED_TICKS);
    const growths = Array.from({ length: BATCHES }, () => {
        const before = process.memoryUsage().heapUsed;
        play(BATCH_TICKS);
        return process.memoryUsage().heapUsed - before;
    });
    return median(growths.filter((bytes) => bytes > 0)) / BATCH_TICKS;
}
async function measureTime(tape) {
    const play = createPlayback(whale, tape);
    let dotCount = 0;
    const elapsedMs = await medianMs(() => (dotCount = play(TIMED_TICKS)));
    return {
        name: 'A tick and a full pose',
        value: (elapsedMs * 1000) / TIMED_TICKS,
        unit: 'µs',
        note: `${Math.round(dotCount / TIMED_TICKS).toLocaleString('en')} dots, with the pod`,
        baseline: '410 µs, with 980 dots',
        target: { atMost: 40 },
    };
}
/** The smallest object is 12 bytes, so under one byte a dot means that no dot has one. */
function measureAllocation(tape) {
    const crowded = { ...whale, body: [...whale.body, ...whale.body, ...whale.body] };
    const [usual, more] = [bytesPerTick(whale, tape), bytesPerTick(crowded, tape)];
    return {
        name: 'Allocation for each dot of a pose',
        value: Math.max(0, more - usual) / (crowded.body.length - whale.body.length),
        unit: 'bytes',
        note: `${Math.round(usual)} bytes a tick; ${Math.round(more)} with three times the dots`,
        target: { atMost: 1 },
    };
}
export async function measure() {
    const tape = busyTape(HOUR_MS);
    return [await measureTime(tape), measureAllocation(tape)];
}
