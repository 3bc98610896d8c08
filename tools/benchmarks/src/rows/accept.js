import { PetWorld, TICKS_PER_BUCKET } from '@tidepet/core';
import { medianMs } from '../harness/timing.js';
import { busyTape, HOUR_MS } from '../workload/busy.js';
const TIMED_BUCKETS = 2000;
function feed(world, hour, count) {
    for (let index = 0; index < count; index++) {
        world.acceptTelemetry(hour[index % hour.length]);
        world.advanceTo(world.tick + TICKS_PER_BUCKET);
    }
}
/** The time includes the twelve ticks that lead to the next slot. */
async function microsecondsAfter(hour, count) {
    const world = new PetWorld([], [], [], 2, true);
    feed(world, hour, count);
    const elapsedMs = await medianMs(() => feed(world, hour, TIMED_BUCKETS), { runs: 9 });
    return (elapsedMs * 1000) / TIMED_BUCKETS;
}
export async function measure() {
    const hour = busyTape(HOUR_MS);
    const value = await microsecondsAfter(hour, 100000);
    const peer = { name: 'on a new world', value: await microsecondsAfter(hour, 0) };
    const name = 'Accept a live bucket after 100,000';
    return [{ name, value, unit: 'µs', peer, baseline: '900 µs', target: { atMost: 10 } }];
}
