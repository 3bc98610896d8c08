import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, shipLog, writeLog } from '@tidepet/log';
import { busyLog } from '../workload/busy.js';
import { HEADER, PET_COUNT, PET_NAMES } from './fleet.js';
const BACKLOG_MINUTES = 10;
const MESSAGES_PER_PET = 100;
/** About what a busy pet ships at a time. */
const PAYLOAD_BYTES = 400;
async function secondsOf(work) {
    const startMs = performance.now();
    await work();
    return (performance.now() - startMs) / 1000;
}
/** Every pet connects and pushes a whole log at the same moment. */
export async function measureCatchUp(fleet) {
    const events = [...busyLog(BACKLOG_MINUTES * 60000)];
    const from = { store: createMemoryStore(), name: 'backlog' };
    await writeLog({ ...from, codec: protobufCodec, events: [events] });
    const seconds = await secondsOf(() => Promise.all(PET_NAMES.map((name) => shipLog({ from, to: { store: fleet.connect(), name } }))));
    const megabytes = (await fleet.usage()).bytes / 1e6;
    return [
        {
            name: `all push ${BACKLOG_MINUTES} busy minutes at once`,
            value: (PET_COUNT * events.length) / seconds,
            unit: 'events/s',
            note: `${(megabytes / seconds).toFixed(1)} MB/s`,
        },
    ];
}
/** Every pet sends its next message as soon as the last is acknowledged. */
export async function measureMessageRate(fleet) {
    const writers = await Promise.all(PET_NAMES.map((name) => fleet.connect().create(name, HEADER)));
    const bytes = new Uint8Array(PAYLOAD_BYTES);
    const seconds = await secondsOf(() => Promise.all(writers.map(async (writer) => {
        for (let tick = 0; tick < MESSAGES_PER_PET; tick++) {
            await writer.append([{ kind: 'events', tick, bytes }], writer.nextPosition);
        }
    })));
    const value = (PET_COUNT * MESSAGES_PER_PET) / seconds;
    return [{ name: 'acknowledged appends, flat out', value, unit: 'messages/s' }];
}
