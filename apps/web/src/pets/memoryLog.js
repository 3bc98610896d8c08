import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, openLog, writeLog } from '@tidepet/log';
export const LOG_NAME = 'pet';
export async function storeInMemory(events) {
    const store = createMemoryStore();
    await writeLog({ store, name: LOG_NAME, codec: protobufCodec, events });
    return store;
}
/** Every log that reaches the page is in the protobuf codec. */
export function openReader(store, name = LOG_NAME) {
    return openLog({ store, name, codecs: [protobufCodec] });
}
