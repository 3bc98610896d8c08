import { protobufCodec } from '@tidepet/codec-protobuf';
import {
  createMemoryStore,
  LOG_FORMAT_VERSION,
  openLog,
  writeLog,
  type LogFrame,
  type LogReader,
  type Store,
} from '@tidepet/log';
import type { EventStream } from '@tidepet/runtime';

const LOG_NAME = 'pet';

/** Every log that reaches the page is in the protobuf codec. */
export function openReader(store: Store, name: string): Promise<LogReader> {
  return openLog({ store, name, codecs: [protobufCodec] });
}

/** The frames of a new log that holds these events. */
export async function framesOf(events: EventStream): Promise<LogFrame[]> {
  const store = createMemoryStore();
  await writeLog({ store, name: LOG_NAME, codec: protobufCodec, events });
  const batches = [];
  for await (const frames of (await store.openReader(LOG_NAME)).read()) batches.push(frames);
  return batches.flat();
}

export async function openFrames(frames: readonly LogFrame[]): Promise<LogReader> {
  const store = createMemoryStore();
  const header = { formatVersion: LOG_FORMAT_VERSION, codec: protobufCodec.name, logId: '' };
  const writer = await store.create(LOG_NAME, header);
  await writer.append(frames, 0);
  await writer.close();
  return openReader(store, LOG_NAME);
}
