import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { effectiveTick, WorldFold, } from '@tidepet/core';
import { openLog, verifyLog } from '@tidepet/log';
export const CODECS = [jsonCodec, protobufCodec, msgpackCodec];
export async function readLog(location, codecs = CODECS) {
    const notices = [];
    const reader = await openLog({ ...location, codecs, onNotice: (one) => notices.push(one) });
    const contents = { origin: reader.origin, events: [], checkpointTicks: [], notices };
    try {
        for await (const batch of reader.read()) {
            for (const event of batch.events) {
                if (event.type === 'checkpoint')
                    contents.checkpointTicks.push(event.world.tick);
                else
                    contents.events.push(event);
            }
        }
        return contents;
    }
    finally {
        await reader.close();
    }
}
export async function verify(location, codecs = CODECS) {
    const reader = await openLog({ ...location, codecs });
    return verifyLog(reader).finally(() => reader.close());
}
function applyThrough(fold, events, tick) {
    for (const event of events) {
        if ((effectiveTick(event) ?? 0) <= tick)
            fold.apply(event);
    }
}
/** The world from the events alone, with no log. The default tick is the end of their input. */
export function replayed([birth, ...events], tick) {
    const fold = new WorldFold(birth);
    applyThrough(fold, events, tick ?? Infinity);
    fold.advanceTo(tick ?? fold.endTick);
    return fold;
}
/** The world from the log's nearest checkpoint. */
export async function sought(location, tick) {
    const reader = await openLog({ ...location, codecs: CODECS });
    try {
        const { fold, position } = await reader.seek(tick);
        for await (const { events } of reader.read({ fromPosition: position })) {
            applyThrough(fold, events, tick);
        }
        fold.advanceTo(tick);
        return fold;
    }
    finally {
        await reader.close();
    }
}
