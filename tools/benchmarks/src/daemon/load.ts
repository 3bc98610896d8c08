import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { openLog } from '@tidepet/log';
import { createFileStore } from '@tidepet/store-file';
import type { DaemonProcess } from '../harness/daemonProcess.js';
import { busyEvents, EVENTS_PER_SECOND } from '../workload/busy.js';

export const PETS = 200;
export const RATE = 5000;
/** A pet's share of the rate is the busy workload, played this much faster. */
const SPEED = RATE / PETS / EVENTS_PER_SECOND;

export function bodiesOf(eventCount: number, batchSize: number): string[] {
  const events = busyEvents(Math.ceil(eventCount / EVENTS_PER_SECOND) * 1000).map((event) => {
    return { ...event, startTime: event.startTime / SPEED, endTime: event.endTime / SPEED };
  });
  return Array.from({ length: eventCount / batchSize }, (_, index) =>
    JSON.stringify(events.slice(index * batchSize, (index + 1) * batchSize)),
  );
}

export function poster({
  url,
  token,
}: DaemonProcess): (pet: number, body: string) => Promise<void> {
  const { hostname, port } = new URL(url);
  const agent = new Agent({ keepAlive: true, maxSockets: PETS });
  const headers = { Authorization: `Bearer ${token}` };
  return (pet, body) =>
    new Promise((resolve, reject) => {
      const path = `/v1/events?run=${pet}`;
      request({ hostname, port, path, method: 'POST', agent, headers }, (response) => {
        if (response.resume().statusCode === 200) resolve();
        else reject(new Error(`The daemon answered ${response.statusCode}.`));
      })
        .on('error', reject)
        .end(body);
    });
}

async function countSpans(directory: string): Promise<number> {
  const store = createFileStore({ directory: join(directory, 'pets') });
  let count = 0;
  for (const name of await store.list()) {
    const reader = await openLog({ store, name, codecs: [protobufCodec] });
    for await (const { events } of reader.read()) {
      count += events.filter(({ type }) => type === 'span-ended').length;
    }
    await reader.close();
  }
  return count;
}

export async function stopAndCheck(daemon: DaemonProcess, sentCount: number): Promise<void> {
  await daemon.stop();
  const storedCount = await countSpans(daemon.directory);
  if (storedCount !== sentCount) throw new Error(`${storedCount} of ${sentCount} were stored.`);
}
