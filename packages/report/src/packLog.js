import { gzipSync } from 'node:zlib';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, writeLog } from '@tidepet/log';
import { summarise, } from '@tidepet/projections';
import { createIdReplacer } from './withoutIds.js';
const NAME = 'report';
function isReplayed({ type }) {
    return type !== 'span-started' && type !== 'span-ended';
}
async function framesOf(events) {
    const store = createMemoryStore();
    await writeLog({ store, name: NAME, codec: protobufCodec, events });
    const reader = await store.openReader(NAME);
    const frames = [];
    for await (const batch of reader.read())
        frames.push(...batch);
    return frames;
}
/** Reads the events once. Spans go into the summary alone, since replay has no use for them. */
export async function packLog(events, options) {
    const replaceIds = createIdReplacer();
    const replayed = [];
    async function* keepingReplayed() {
        for await (const batch of events) {
            replayed.push(batch.filter(isReplayed).map(replaceIds));
            yield batch;
        }
    }
    const summary = await summarise(keepingReplayed(), options);
    const frames = await framesOf(replayed);
    const log = {
        frames: frames.map(({ kind, tick, bytes }) => [kind, tick, bytes.length]),
        gzip: gzipSync(Buffer.concat(frames.map(({ bytes }) => bytes))).toString('base64'),
    };
    return { log, summary };
}
