import { readdirSync, statSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { openLog } from '@tidepet/log';
import { temporaryDirectory } from '@tidepet/test-support';
import {
  BIRTH,
  CODECS,
  logAt,
  readLog,
  sampleLog,
  SampleRun,
  snapshot,
} from '@tidepet/test-support/logs';
import { FaultyDisk } from '@tidepet/testing';
import { createFileStore, writeLogAtomically } from '../index.js';
import { convertLog, finishReplacements, isConverted } from '../index.js';

const FACT = { type: 'fact', kind: 'test.fact', atMs: 1, data: { count: 1 } };
const EVENTS = [...sampleLog(1, 200), FACT];

/** Its first frames come back whole, so only a comparison of the whole copy shows the fault. */
function lossy(change) {
  const late = JSON.stringify(EVENTS.slice(-40));
  const isLate = (event) => late.includes(JSON.stringify(event));
  const spoil = (event) => (isLate(event) ? change(event) : event);
  return {
    ...jsonCodec,
    name: 'lossy',
    encode: (events) => jsonCodec.encode(events.flatMap(spoil)),
  };
}

async function convertInPlace(log, options) {
  const source = await openLog({ ...log, codecs: CODECS });
  const request = { source, codec: jsonCodec, replace: true, isInPlace: true, ...options };
  if (!(await isConverted(request))) await convertLog(request);
}

async function written(events = EVENTS) {
  const path = join(temporaryDirectory(), 'pet');
  await writeLogAtomically({ path, codec: protobufCodec, events: [events] });
  return path;
}

test.each([
  ['buckets', (event) => (event.type === 'bucket' ? [] : event), /read back/],
  [
    "a span's label",
    (event) => (event.span ? { ...event, span: { ...event.span, label: 'other' } } : event),
    /an event/,
  ],
  ['facts', (event) => (event.type === 'fact' ? [] : event), /a fact/],
])('a copy that has lost %s replaces nothing', async (_, change, check) => {
  const path = await written();
  const before = snapshot(path);
  const converting = convertInPlace(logAt(path), { path, codec: lossy(change) });
  const refusal = { code: 'copy-differs', check: expect.stringMatching(check) };
  await expect(converting).rejects.toMatchObject(refusal);
  expect(snapshot(path)).toEqual(before);
  expect(readdirSync(dirname(path))).toEqual(['pet']);
});

test('a copy too short for a checkpoint is compared by its state hash', async () => {
  const run = new SampleRun(1);
  const spans = Array.from({ length: 600 }, () => run.spanEnded());
  const path = await written([BIRTH, ...spans, run.bucket()]);
  const calmed = (event) =>
    event.bucket ? { ...event, bucket: { ...event.bucket, activity: 0 } } : event;
  const encode = (events) => jsonCodec.encode(events.map(calmed));
  const converting = convertInPlace(logAt(path), { path, codec: { ...jsonCodec, encode } });
  await expect(converting).rejects.toMatchObject({ check: expect.stringContaining('state hash') });
});

test('a log that is cut short is not replaced by what is left of it', async () => {
  const path = await written();
  const segment = join(
    path,
    readdirSync(path).find((name) => name.endsWith('.seg')),
  );
  truncateSync(segment, statSync(segment).size - 50);
  const converting = convertInPlace(logAt(path), { path });
  await expect(converting).rejects.toMatchObject({ code: 'segment-cut-short' });
});

describe('on a fake disk', () => {
  const [directory, path] = ['/no-such/logs', '/no-such/logs/pet'];
  const events = sampleLog(2, 6);
  const logOn = (disk) => ({ store: createFileStore({ directory, disk }), name: 'pet' });

  async function convertOn(disk) {
    await finishReplacements(directory, disk);
    await convertInPlace(logOn(disk), { path, disk });
  }

  test.each([
    ['power-cut', false],
    ['kill', true],
  ])('a conversion can be run again after any %s (Windows: %s)', async (fault, isWindows) => {
    for (let writeCount = 0, isStruck = true; isStruck; writeCount++) {
      const disk = new FaultyDisk(writeCount, { isWindows });
      await writeLogAtomically({
        path,
        codec: protobufCodec,
        events: [events],
        disk: disk.mount(),
      });
      disk.failAfter(writeCount, fault);
      await convertOn(disk.mount()).catch((error) => expect(error.code).toBe('disk-failed'));
      isStruck = disk.faults.length > 0;
      disk.mend();
      await convertOn(disk.mount());
      const log = logOn(disk.mount());
      expect((await readLog(log, [jsonCodec])).events).toEqual(events);
      expect(await log.store.list()).toEqual(['pet']);
      const others = disk.namesIn(directory).filter((name) => name !== 'pet');
      const leftovers = others.flatMap((name) => disk.namesIn(`${directory}/${name}`));
      expect(leftovers.filter((name) => name.endsWith('.seg'))).toEqual([]);
      if (!isStruck) expect(others).toEqual([]);
    }
  });
});
