import { setTimeout as sleep } from 'node:timers/promises';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { openLog, startShipping } from '@tidepet/log';
import { openRecorder } from '@tidepet/runtime';
import { createFileStore } from '@tidepet/store-file';
import { eventually } from '@tidepet/test-support/nats';
import { scratchDirectory } from '../harness/scratch.js';
import { median } from '../harness/timing.js';
import { busySpans } from '../workload/busy.js';
import { PET_COUNT, PET_NAMES } from './fleet.js';
/** Longer than a minute, so that each log has its share of checkpoints. */
const RUN_MS = 65000;
const FINISH_MS = 120000;
const STAGGER_MS = 1000 / PET_COUNT;
const stepSource = {
    name: 'busy',
    builtInTools: ['Bash', 'Read', 'Edit'],
    recognises: () => true,
    createReader: (sink) => ({
        read(record) {
            const { span, isEnd } = record;
            const { id, channel, agentId, label: toolName, nameHash: details } = span;
            if (isEnd)
                sink.end(id, span.outcome);
            else
                sink.start({ id, channel, agentId, toolName, details });
            return true;
        },
    }),
};
function busySteps() {
    const steps = [...busySpans(RUN_MS)].flatMap((span) => [
        { atMs: span.startMs, span, isEnd: false },
        { atMs: span.endMs, span, isEnd: true },
    ]);
    return steps.sort((left, right) => left.atMs - right.atMs);
}
async function act(recorder, steps, startMs) {
    for (const step of steps) {
        await sleep(Math.max(0, startMs + step.atMs - performance.now()));
        recorder.record(stepSource, step);
    }
    await recorder.close();
}
/** Gives each event's time from being synced on the job's disk to reaching a follower. */
async function follow(remote, syncedAtMs) {
    const reader = await openLog({ ...remote, codecs: [protobufCodec] });
    const lagsMs = [];
    const signal = AbortSignal.timeout(RUN_MS + FINISH_MS);
    for await (const { events } of reader.read({ follow: true, signal })) {
        for (const { type } of events) {
            if (type === 'birth' || type === 'checkpoint')
                continue;
            // The shipper may read an event before its recorder has been told that it is synced.
            const nowMs = performance.now();
            lagsMs.push(nowMs - (syncedAtMs[lagsMs.length] ?? nowMs));
        }
        if (events.some(({ type }) => type === 'end'))
            break;
    }
    await reader.close();
    return lagsMs;
}
async function prepareJob(fleet, local, viewer) {
    const { name } = local;
    const recorder = await openRecorder({ ...local, codec: protobufCodec, format: stepSource.name });
    const openTarget = async () => ({ store: fleet.connect(), name });
    const shipping = startShipping({ from: local, openTarget });
    await eventually(() => shipping.status.shippedFrames);
    const syncedAtMs = [];
    recorder.events$.subscribe(({ type }) => {
        if (type !== 'checkpoint')
            syncedAtMs.push(performance.now());
    });
    return async (steps, startMs) => {
        const [lagsMs] = await Promise.all([
            follow({ store: viewer, name }, syncedAtMs),
            act(recorder, steps, startMs).then(() => shipping.finish(FINISH_MS)),
        ]);
        if (lagsMs.length === syncedAtMs.length)
            return lagsMs;
        throw new Error(`${name} wrote ${syncedAtMs.length} events, and ${lagsMs.length} arrived.`);
    };
}
/** Busy pets in real time, each with its own log on disk and its own connection, all followed. */
export async function measureLive(fleet) {
    const store = createFileStore({ directory: scratchDirectory() });
    const viewer = fleet.connect();
    const jobs = await Promise.all(PET_NAMES.map((name) => prepareJob(fleet, { store, name }, viewer)));
    const steps = busySteps();
    const startMs = performance.now();
    const working = jobs.map((job, index) => job(steps, startMs + index * STAGGER_MS));
    const lagsMs = (await Promise.all(working)).flat().sort((left, right) => left - right);
    const seconds = (performance.now() - startMs) / 1000;
    const { messages, bytes } = await fleet.usage();
    const petSeconds = (PET_COUNT * RUN_MS) / 1000;
    return [
        { name: 'live, none lost', value: lagsMs.length / seconds, unit: 'events/s' },
        {
            name: 'lag from disk to follower, p99',
            value: lagsMs[Math.floor(0.99 * lagsMs.length)] ?? NaN,
            unit: 'ms',
            note: `median ${Math.round(median(lagsMs))} ms`,
        },
        {
            name: 'stored for each busy pet',
            value: bytes / petSeconds,
            unit: 'B/s',
            note: `${(messages / petSeconds).toFixed(2)} messages/s`,
        },
    ];
}
