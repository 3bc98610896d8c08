import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { McapStreamReader, McapWriter, type IWritable } from '@mcap/core';
import { protobufCodec } from '@tidepet/codec-protobuf';
import {
  LOG_FORMAT_VERSION,
  type LogFrame,
  type LogLocation,
  type Store,
  type StoreWriter,
} from '@tidepet/log';
import { createFileStore } from '@tidepet/store-file';
import type { Result } from '../harness/result.js';
import { scratchDirectory } from '../harness/scratch.js';
import { medianMsOfEach } from '../harness/timing.js';
import { busyLog, HOUR_MS } from '../workload/busy.js';

const RECORDS_PER_APPEND = 1000;
/** About a minute of the busy workload. */
const RECORDS_PER_CHECKPOINT = 330;
const HEADER = { formatVersion: LOG_FORMAT_VERSION, codec: 'protobuf', logId: '0'.repeat(32) };

/** One record for each event of ten busy hours. */
function busyRecords(): LogFrame[] {
  return Array.from(busyLog(10 * HOUR_MS), (event, index) => ({
    kind: index % RECORDS_PER_CHECKPOINT === 0 ? 'checkpoint' : 'events',
    tick: index,
    bytes: Uint8Array.from(protobufCodec.encode([event])),
  }));
}

async function appendToLog(log: LogLocation, records: readonly LogFrame[]): Promise<StoreWriter> {
  const writer = await log.store.create(log.name, HEADER);
  for (let start = 0; start < records.length; start += RECORDS_PER_APPEND) {
    await writer.append(records.slice(start, start + RECORDS_PER_APPEND), start);
  }
  return writer;
}

async function scanLog({ store, name }: LogLocation): Promise<number> {
  const reader = await store.openReader(name);
  let totalBytes = 0;
  for await (const frames of reader.read()) {
    for (const { bytes } of frames) totalBytes += bytes.length;
  }
  await reader.close();
  return totalBytes;
}

/** MCAP's defaults: indexed chunks with checksums, no compression and no sync. */
async function appendToMcap(path: string, records: readonly LogFrame[]): Promise<void> {
  const file = await open(path, 'w');
  let position = 0n;
  const writable: IWritable = {
    position: () => position,
    async write(bytes) {
      await file.appendFile(bytes);
      position += BigInt(bytes.length);
    },
  };
  const writer = new McapWriter({ writable });
  await writer.start({ profile: '', library: '' });
  const channel = { schemaId: 0, topic: 'pet', messageEncoding: 'protobuf', metadata: new Map() };
  const channelId = await writer.registerChannel(channel);
  for (const { tick, bytes } of records) {
    const time = BigInt(tick);
    await writer.addMessage({
      channelId,
      sequence: tick,
      logTime: time,
      publishTime: time,
      data: bytes,
    });
  }
  await writer.end();
  await file.close();
}

async function scanMcap(path: string): Promise<number> {
  const reader = new McapStreamReader({ validateCrcs: true });
  reader.append(await readFile(path));
  let totalBytes = 0;
  for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
    if (record.type === 'Message') totalBytes += record.data.length;
  }
  return totalBytes;
}

function rateRow(name: string, recordCount: number, oursMs: number, peerMs: number): Result {
  return {
    name,
    value: peerMs / oursMs,
    unit: "× the peer's rate",
    note: `${Math.round(recordCount / oursMs)} thousand records/s`,
    peer: { name: '`@mcap/core`', value: recordCount / peerMs, unit: 'thousand records/s' },
  };
}

export async function measure(): Promise<Result[]> {
  const records = busyRecords();
  const totalBytes = records.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const directory = scratchDirectory();
  const store = createFileStore({ directory });
  const oneSegmentStore = createFileStore({ directory, segmentBytes: 2 * totalBytes });
  const mcapPath = join(directory, 'pet.mcap');
  let logCount = 0;
  let writer: StoreWriter | undefined;
  async function appendTo(target: Store): Promise<StoreWriter> {
    writer = await appendToLog({ store: target, name: `pet-${++logCount}` }, records);
    return writer;
  }
  async function whole(scan: Promise<number>): Promise<void> {
    if ((await scan) !== totalBytes) throw new Error('A scan did not find every record.');
  }
  /** One piece of work must not pay for the sealing, or the garbage, of the last. */
  async function settle(): Promise<void> {
    await writer?.close();
    globalThis.gc?.();
  }
  const times = await medianMsOfEach(
    {
      append: () => appendTo(oneSegmentStore),
      mcapAppend: () => appendToMcap(mcapPath, records),
      seal: async () => (await appendTo(store)).close(),
      scan: () => whole(scanLog({ store, name: `pet-${logCount}` })),
      mcapScan: () => whole(scanMcap(mcapPath)),
    },
    { setUp: settle },
  );
  const { length } = records;
  const target = { atLeast: 1.5 };
  const appended = 'Append encoded records to one open segment; only ours syncs';
  const sealed = 'Append them, rotate and seal, as by default; only ours syncs and compresses';
  const scanned = 'Scan the same records, with checksums; only ours decompresses';
  return [
    { ...rateRow(appended, length, times.append, times.mcapAppend), target },
    // It has no target, since the peer does not compress.
    rateRow(sealed, length, times.seal, times.mcapAppend),
    { ...rateRow(scanned, length, times.scan, times.mcapScan), target },
  ];
}
