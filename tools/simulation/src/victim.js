import { writeSync } from 'node:fs';
import { createLog, reopenLog } from '@tidepet/log';
import { BIRTH, CODECS, logAt, SampleRun } from '@tidepet/test-support/logs';
const SEGMENT_BYTES = 4000;
const APPENDS_IN_FLIGHT = 3;
const { path, codecIndex, seed, keptCount } = JSON.parse(process.argv[2] ?? '');
const log = logAt(path, SEGMENT_BYTES);
const run = new SampleRun(seed);
let offeredCount = 1 + run.take(Math.max(0, keptCount - 1)).length;
/** Unbuffered, so that the test hears of every acknowledgement before the kill. */
function report(acknowledgedCount) {
    writeSync(1, `${acknowledgedCount}\n`);
}
report(keptCount);
const writer = keptCount === 0
    ? await createLog({ ...log, codec: CODECS[codecIndex], birth: BIRTH })
    : await reopenLog({ ...log, codecs: CODECS });
report(offeredCount);
async function appendUntilKilled() {
    for (;;) {
        const events = run.take(1 + (offeredCount % 3));
        const count = (offeredCount += events.length);
        await writer.append(events);
        report(count);
    }
}
await Promise.all(Array.from({ length: APPENDS_IN_FLIGHT }, appendUntilKilled));
