import { join } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { BUCKET_MS, createBucket, tickAtMs } from '@tidepet/core';
import { createFileStore, writeLogAtomically } from '@tidepet/store-file';
import { scratchDirectory } from '../harness/scratch.js';
import { busyLog, HOUR_MS } from './busy.js';
/** A place for a log that is not there yet. */
export function scratchLog() {
    const [directory, name] = [scratchDirectory(), 'pet'];
    return { store: createFileStore({ directory }), name, path: join(directory, name) };
}
function shifted(event, byMs) {
    if (event.type === 'bucket') {
        const { bucket } = event;
        return { ...event, bucket: createBucket(bucket.sequence + byMs / BUCKET_MS, bucket, bucket) };
    }
    if (event.type !== 'span-ended')
        throw new Error(`A busy hour has no ${event.type} event.`);
    const { span } = event;
    return { ...event, span: { ...span, startMs: span.startMs + byMs, endMs: span.endMs + byMs } };
}
/** The busy hour again and again, so that a long log needs no long list of spans. */
function* busyHours(hourCount) {
    const events = [...busyLog(HOUR_MS)];
    const work = events.slice(1, -1);
    yield events.slice(0, 1);
    for (let hour = 0; hour < hourCount; hour++) {
        yield work.map((event) => shifted(event, hour * HOUR_MS));
    }
    const durationMs = hourCount * HOUR_MS;
    yield [{ type: 'end', tick: tickAtMs(durationMs), durationMs }];
}
export async function writeBusyHours(hourCount) {
    const log = scratchLog();
    await writeLogAtomically({ path: log.path, codec: protobufCodec, events: busyHours(hourCount) });
    return log;
}
