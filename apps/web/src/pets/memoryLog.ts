import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, openLog, writeLog, type Store } from '@tidepet/log';
import type { EventStream } from '@tidepet/runtime';
import type { OpenPet } from './pet.js';

export const LOG_NAME = 'pet';

export async function storeInMemory(events: EventStream): Promise<Store> {
  const store = createMemoryStore();
  await writeLog({ store, name: LOG_NAME, codec: protobufCodec, events });
  return store;
}

/** Every log that reaches the page is in the protobuf codec. */
export function openReader(store: Store, name = LOG_NAME): Promise<OpenPet['reader']> {
  return openLog({ store, name, codecs: [protobufCodec] });
}
