import { copyFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { protobufCodec as codec } from '@tidepet/codec-protobuf';
import { createLog, openLog, reopenLog, writeLog } from '@tidepet/log';
import { temporaryDirectory } from '@tidepet/test-support';
import {
  BIRTH,
  CODECS as codecs,
  flipByte,
  logAt,
  readLog,
  replayed,
  sampleLog,
  SampleRun,
  segmentsOf,
  snapshot,
  sought,
  verify,
} from '@tidepet/test-support/logs';
import { FaultyDisk } from '@tidepet/testing';
import { createFileStore, trimLog, writeLogAtomically } from '../index.js';

const EVENTS = sampleLog(1, 300);
const END = replayed(EVENTS);
const MIDDLE_TICK = END.tick >> 1;
const SOUND = { problems: [], stateHash: END.stateHash() };

async function written() {
  const path = join(temporaryDirectory(), 'pet');
  await writeLogAtomically({ path, codec, events: [EVENTS], segmentBytes: 3000 });
  return path;
}

test('drops whole segments before the cut, and the rest verifies and seeks the same', async () => {
  const path = await written();
  const before = segmentsOf(path);
  const { removedSegments, originTick } = await trimLog({ path, beforeTick: MIDDLE_TICK, codecs });
  expect(removedSegments).toBeGreaterThan(1);
  expect(segmentsOf(path)).toEqual(before.slice(removedSegments));
  expect(originTick).toBeLessThanOrEqual(MIDDLE_TICK);
  const { origin, events } = await readLog(logAt(path));
  expect(events).toEqual(EVENTS.slice(origin.eventCount));
  expect(await verify(logAt(path))).toMatchObject(SOUND);
  const world = await sought(logAt(path), MIDDLE_TICK);
  expect(world.checkpoint()).toEqual(replayed(EVENTS, MIDDLE_TICK).checkpoint());
  expect((await trimLog({ path, beforeTick: MIDDLE_TICK, codecs })).removedSegments).toBe(0);
});

test('keeps the last segment whatever the cut, and the log can go on', async () => {
  const path = await written();
  expect(await trimLog({ path, beforeTick: Infinity, codecs })).toMatchObject({ keptSegments: 1 });
  const more = new SampleRun(2, END.tick).take(30);
  const writer = await reopenLog({ ...logAt(path), codecs });
  await writer.append(more);
  await writer.close();
  const stateHash = replayed([...EVENTS, ...more]).stateHash();
  expect(await verify(logAt(path))).toMatchObject({ problems: [], stateHash });
});

test('changes nothing when the cut is early, or the codec is not loaded', async () => {
  const path = await written();
  const before = snapshot(path);
  expect((await trimLog({ path, beforeTick: -5, codecs })).originTick).toBeUndefined();
  const trimming = trimLog({ path, beforeTick: Infinity, codecs: [] });
  await expect(trimming).rejects.toMatchObject({ code: 'codec-not-loaded' });
  expect(snapshot(path)).toEqual(before);
});

test('never makes a damaged checkpoint the origin', async () => {
  const path = await written();
  flipByte(segmentsOf(path).at(-1), 200);
  expect((await trimLog({ path, beforeTick: Infinity, codecs })).keptSegments).toBe(2);
});

test('drops damage that lies in the old history', async () => {
  const path = await written();
  const [first, second] = segmentsOf(path);
  flipByte(first, 20);
  rmSync(second);
  await trimLog({ path, beforeTick: Infinity, codecs });
  expect(await verify(logAt(path))).toMatchObject(SOUND);
});

test("never keeps a stranger's segment in place of the log's own", async () => {
  const [path, other] = [await written(), await written()];
  const last = segmentsOf(path).at(-1);
  copyFileSync(join(other, basename(last)), last);
  expect((await trimLog({ path, beforeTick: Infinity, codecs })).keptSegments).toBe(2);
});

test('a segment that is lost after a trim is still missed', async () => {
  const path = await written();
  await trimLog({ path, beforeTick: MIDDLE_TICK, codecs });
  rmSync(segmentsOf(path)[0]);
  await expect(readLog(logAt(path))).rejects.toMatchObject({ code: 'segment-missing' });
});

test('a reader that falls behind a trim is told', async () => {
  const path = await written();
  const reader = await openLog({ ...logAt(path), codecs });
  await trimLog({ path, beforeTick: MIDDLE_TICK, codecs });
  await expect(reader.read().next()).rejects.toMatchObject({ code: 'history-trimmed' });
});

test('runs beside a writer', async () => {
  const path = join(temporaryDirectory(), 'pet');
  const writer = await createLog({ ...logAt(path, 1), codec, birth: BIRTH });
  for (let start = 1; start < EVENTS.length; start += 15) {
    const trimming = trimLog({ path, beforeTick: Infinity, codecs });
    await Promise.all([writer.append(EVENTS.slice(start, start + 15)), trimming]);
  }
  await writer.close();
  expect((await readLog(logAt(path))).origin.type).toBe('checkpoint');
  expect(await verify(logAt(path))).toMatchObject(SOUND);
});

test('frees a disk that is full', async () => {
  const faulty = new FaultyDisk();
  const disk = faulty.mount();
  const log = { store: createFileStore({ directory: '/', disk, segmentBytes: 3000 }), name: 'pet' };
  await writeLog({ ...log, codec, events: [EVENTS] });
  faulty.failNow('no-space');
  const result = await trimLog({ path: '/pet', beforeTick: Infinity, codecs, disk });
  expect(result.keptSegments).toBe(1);
  expect(await verify(log)).toMatchObject(SOUND);
});

test('a crash at any write leaves a sound log with its look, and the trim can be done again', async () => {
  const look = { type: 'fact', kind: 'tidepet.look', atMs: 0, data: { level: 3 } };
  const events = [EVENTS[0], look, ...EVENTS.slice(1)];
  for (const fault of ['kill', 'power-cut']) {
    for (let writeCount = 0, hasCrashed = true; hasCrashed; writeCount++) {
      const faulty = new FaultyDisk(writeCount + 1);
      const mounted = () => ({
        store: createFileStore({ directory: '/', disk: faulty.mount(), segmentBytes: 8000 }),
        name: 'pet',
      });
      const trim = () =>
        trimLog({ path: '/pet', beforeTick: MIDDLE_TICK, codecs, disk: faulty.mount() });
      async function expectSoundWithLook() {
        expect(await verify(mounted())).toMatchObject(SOUND);
        expect((await readLog(mounted())).events).toContainEqual(look);
      }
      await writeLog({ ...mounted(), codec, events: [events] });
      faulty.failAfter(writeCount, fault);
      await trim().catch(() => undefined);
      hasCrashed = faulty.faults.length > 0;
      faulty.mend();
      await expectSoundWithLook();
      await trim();
      await expectSoundWithLook();
      expect((await readLog(mounted())).events.length).toBeLessThan(events.length);
    }
  }
});
