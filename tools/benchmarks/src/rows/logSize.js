import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { tickAtMs } from '@tidepet/core';
import { createLog } from '@tidepet/log';
import { busyLog, HOUR_MS } from '../workload/busy.js';
import { scratchLog, writeBusyHours } from '../workload/longLog.js';
function sizeKb(folder) {
    const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
    return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}
async function liveSizeKb(birth, record) {
    const log = scratchLog();
    const writer = await createLog({ ...log, codec: protobufCodec, birth });
    await record(writer);
    await writer.close();
    return sizeKb(log.path);
}
/** One append for each bucket, with the spans that came before it. */
async function appendByBucket(writer, events) {
    const waiting = [];
    for (const event of events) {
        waiting.push(event);
        if (event.type !== 'span-ended')
            await writer.append(waiting.splice(0));
    }
}
export async function measure() {
    const [birth, ...work] = [...busyLog(HOUR_MS)];
    const busy = { unit: 'KB', baseline: '3.3 MB', target: { atMost: 600 } };
    return [
        {
            name: "One busy hour's sealed log, spans included, as imported",
            value: sizeKb((await writeBusyHours(1)).path),
            ...busy,
        },
        {
            name: "One busy hour's sealed log, spans included, appended bucket by bucket",
            value: await liveSizeKb(birth, (writer) => appendByBucket(writer, work)),
            ...busy,
        },
        {
            name: "One idle hour's sealed log",
            value: await liveSizeKb(birth, (writer) => writer.advanceTo(tickAtMs(HOUR_MS))),
            unit: 'KB',
            baseline: '2.7 MB',
            target: { atMost: 10 },
        },
    ];
}
