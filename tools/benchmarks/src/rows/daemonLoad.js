import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { openLog } from '@tidepet/log';
import { createFileStore } from '@tidepet/store-file';
import { percentOfCore, startDaemonProcess } from '../harness/daemonProcess.js';
import { builtCommand } from '../harness/scratch.js';
import { median, percentile99 } from '../harness/timing.js';
import { busyEvents, EVENTS_PER_SECOND } from '../workload/busy.js';
const PETS = 200;
const RATE = 5000;
const BATCH_SIZE = 5;
const SINGLES_PER_PET = 100;
const WARM_UP_SECONDS = 10;
const SECONDS = 60;
const EVENTS_PER_PET = (RATE * (WARM_UP_SECONDS + SECONDS)) / PETS;
/** A pet's share of the rate is the busy workload, played this much faster. */
const SPEED = RATE / PETS / EVENTS_PER_SECOND;
function bodiesOf(batchSize) {
    const events = busyEvents(Math.ceil(EVENTS_PER_PET / EVENTS_PER_SECOND) * 1000).map((event) => {
        return { ...event, startTime: event.startTime / SPEED, endTime: event.endTime / SPEED };
    });
    return Array.from({ length: EVENTS_PER_PET / batchSize }, (_, index) => JSON.stringify(events.slice(index * batchSize, (index + 1) * batchSize)));
}
function poster({ url, token }) {
    const { hostname, port } = new URL(url);
    const agent = new Agent({ keepAlive: true, maxSockets: PETS });
    const headers = { Authorization: `Bearer ${token}` };
    return (pet, body) => new Promise((resolve, reject) => {
        const path = `/v1/events?run=${pet}`;
        request({ hostname, port, path, method: 'POST', agent, headers }, (response) => {
            if (response.resume().statusCode === 200)
                resolve();
            else
                reject(new Error(`The daemon answered ${response.statusCode}.`));
        })
            .on('error', reject)
            .end(body);
    });
}
/** Sends on a fixed schedule, and times each request from when it was due, so a backlog counts. */
async function sendLoad(daemon) {
    const post = poster(daemon);
    const bodies = bodiesOf(BATCH_SIZE);
    const count = bodies.length * PETS;
    const delaysMs = [];
    let answeredCount = 0;
    const startMs = performance.now();
    for (let index = 0; index < count; index++) {
        const dueMs = (index * BATCH_SIZE * 1000) / RATE;
        while (performance.now() - startMs < dueMs)
            await sleep(1);
        void post(index % PETS, bodies[Math.floor(index / PETS)] ?? '').then(() => {
            answeredCount++;
            if (dueMs >= WARM_UP_SECONDS * 1000)
                delaysMs.push(performance.now() - startMs - dueMs);
        });
    }
    while (answeredCount < count)
        await sleep(10);
    return delaysMs;
}
async function countSpans(directory) {
    const store = createFileStore({ directory: join(directory, 'pets') });
    let count = 0;
    for (const name of await store.list()) {
        const reader = await openLog({ store, name, codecs: [protobufCodec] });
        for await (const { events } of reader.read()) {
            count += events.filter(({ type }) => type === 'span-ended').length;
        }
        await reader.close();
    }
    return count;
}
async function stopAndCheck(daemon, sentCount) {
    await daemon.stop();
    const storedCount = await countSpans(daemon.directory);
    if (storedCount !== sentCount)
        throw new Error(`${storedCount} of ${sentCount} were stored.`);
}
/** One sample a second, after the warm-up. */
async function watchUsage(daemon) {
    const samples = [];
    const startMs = performance.now() + WARM_UP_SECONDS * 1000;
    for (let second = 0; second < SECONDS; second++) {
        await sleep(Math.max(0, startMs + second * 1000 - performance.now()));
        samples.push(await daemon.usage());
    }
    return samples;
}
async function steadyLoad(daemon) {
    const [delaysMs, samples] = await Promise.all([sendLoad(daemon), watchUsage(daemon)]);
    await stopAndCheck(daemon, PETS * EVENTS_PER_PET);
    const name = `Daemon, ${PETS} pets at 5,000 events/s for ${SECONDS} s, ${BATCH_SIZE} a request`;
    const cpu = percentOfCore(samples[0], samples.at(-1)).toFixed(0);
    const memoriesMb = samples.map(({ memoryMb }) => memoryMb);
    const earlyMb = Math.max(...memoriesMb.slice(0, SECONDS / 2));
    const lateMb = Math.max(...memoriesMb.slice(SECONDS / 2));
    return [
        {
            name: `${name}: p99 acknowledgement`,
            value: percentile99(delaysMs),
            unit: 'ms',
            note: `median ${median(delaysMs).toFixed(1)} ms; ${cpu}% of a core; none lost`,
            target: { atMost: 100 },
        },
        {
            name: `${name}: peak memory, second half over first`,
            value: lateMb / earlyMb,
            unit: '×',
            note: `${earlyMb.toFixed(0)} MB, then ${lateMb.toFixed(0)} MB`,
            target: { atMost: 1.1 },
        },
    ];
}
/** The worst case, with a sync for every event: each pet sends one as soon as its last is stored. */
async function singleEvents(daemon) {
    const post = poster(daemon);
    const bodies = bodiesOf(1).slice(0, 2 * SINGLES_PER_PET);
    const sendAll = async (some) => {
        const sending = Array.from({ length: PETS }, async (_, pet) => {
            for (const body of some)
                await post(pet, body);
        });
        await Promise.all(sending);
    };
    await sendAll(bodies.slice(0, SINGLES_PER_PET));
    const before = await daemon.usage();
    await sendAll(bodies.slice(SINGLES_PER_PET));
    const after = await daemon.usage();
    await stopAndCheck(daemon, PETS * bodies.length);
    return {
        name: `Daemon, ${PETS} pets, one event a request: the most it takes`,
        value: (PETS * SINGLES_PER_PET * 1000) / (after.atMs - before.atMs),
        unit: 'events/s',
        note: `${percentOfCore(before, after).toFixed(0)}% of a core; the sender shares the machine`,
        target: { atLeast: RATE },
    };
}
export async function measure() {
    const command = builtCommand();
    const steady = await steadyLoad(await startDaemonProcess(command));
    return [...steady, await singleEvents(await startDaemonProcess(command))];
}
