import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { describeError } from '@tidepet/core';
import {
  BIRTH,
  CODECS,
  readLog,
  replayed,
  sampleLog,
  SampleRun,
  sought,
  verify,
} from '@tidepet/test-support/logs';
import * as cbor from 'cbor-x';
import { createLog, createMemoryStore, openLog, reopenLog, verifyLog, writeLog } from '../index.js';

const EVENTS = sampleLog(3, 200);

async function written(codec = jsonCodec) {
  const log = { store: createMemoryStore(), name: 'pet' };
  await writeLog({ ...log, codec, events: [EVENTS] });
  return log;
}

/** A JSON log whose frames, or header, were changed behind its back. */
async function tampered(change, headerChanges = {}) {
  const { store } = await written();
  const reader = await store.openReader('pet');
  const frames = [];
  for await (const batch of reader.read()) frames.push(...batch.map((frame) => ({ ...frame })));
  const checkpoints = frames.filter(({ kind }) => kind === 'checkpoint');
  change({ frames, checkpoints });
  const writer = await store.create('copy', { ...reader.header, ...headerChanges });
  await writer.append(frames, 0);
  await writer.close();
  return { store, name: 'copy', frames, checkpoints };
}

function rewrite(frame, change) {
  const events = jsonCodec.decode(frame.bytes);
  change(events);
  frame.bytes = jsonCodec.encode(events);
}

const garble = (frame) => (frame.bytes = new TextEncoder().encode('private words'));

describe('codecs', () => {
  const cborCodec = { name: 'cbor', encode: cbor.encode, decode: cbor.decode };

  test("a plugin's codec of three members works", async () => {
    const log = await written(cborCodec);
    expect((await readLog(log, [cborCodec])).events).toEqual(EVENTS);
    expect(await verify(log, [cborCodec])).toEqual(await verify(await written()));
  });

  test('one that is not loaded is named, with those that are', async () => {
    await expect(readLog(await written(cborCodec))).rejects.toMatchObject({
      code: 'codec-not-loaded',
      check: 'It needs the codec "cbor". Loaded: json, protobuf, msgpack.',
    });
  });

  test('one that reuses its buffer does not spoil frames that wait', async () => {
    const shared = new Uint8Array(2 ** 20);
    const encode = (events) => {
      const bytes = jsonCodec.encode(events);
      shared.set(bytes);
      return shared.subarray(0, bytes.length);
    };
    expect((await readLog(await written({ ...jsonCodec, encode }))).events).toEqual(EVENTS);
  });

  test.each([
    [
      'throws',
      () => {
        throw new Error('Set PET_KEY.');
      },
      'Set PET_KEY.',
    ],
    ['returns the wrong thing', () => 'private words', 'must return'],
  ])('one that %s is named, with its error', async (_, misbehave, words) => {
    const writing = written({ ...jsonCodec, encode: misbehave });
    const reading = written().then((log) => readLog(log, [{ ...jsonCodec, decode: misbehave }]));
    for (const error of await Promise.all([writing, reading].map((one) => one.catch((e) => e)))) {
      expect(describeError(error)).toMatch(/codec-failed[^]*"json"/);
      expect(describeError(error)).toContain(words);
      expect(describeError(error)).not.toContain('private');
    }
  });
});

describe('logs of other releases', () => {
  test('unknown fields and types of event are passed over', async () => {
    const log = await tampered(({ frames }) => {
      rewrite(frames[1], (events) => events.push({ type: 'weather' }));
      for (const frame of frames) rewrite(frame, ([event]) => (event.mood = 'new'));
    });
    expect((await readLog(log)).events).toEqual(EVENTS);
    expect((await verify(log)).problems).toEqual([]);
  });

  test('a newer format is refused by its version', async () => {
    const log = await tampered(() => undefined, { formatVersion: 2 });
    const refusal = { code: 'log-too-new', check: expect.stringContaining('version 2') };
    await expect(readLog(log)).rejects.toMatchObject(refusal);
  });

  test.each([
    ['no frames', ({ frames }) => frames.splice(0), 'log-empty'],
    ['no birth', ({ frames }) => frames.shift(), 'missing-origin'],
  ])('a log with %s is refused', async (_, change, code) => {
    await expect(readLog(await tampered(change))).rejects.toMatchObject({ code });
  });
});

describe('seeking', () => {
  test('starts at the last checkpoint at or before the tick', async () => {
    const log = await written();
    const reader = await openLog({ ...log, codecs: CODECS });
    const [first, second] = (await readLog(log)).checkpointTicks;
    const points = await Promise.all([0, first, second - 1, second].map((at) => reader.seek(at)));
    expect(points.map(({ fold }) => fold.tick)).toEqual([-1, first, first, second]);
  });

  test('falls back past bad checkpoints, and says so once for each', async () => {
    const log = await tampered(({ checkpoints }) => {
      garble(checkpoints[1]);
      checkpoints[2].bytes = checkpoints[0].bytes;
    });
    const notices = [];
    const reader = await openLog({ ...log, codecs: CODECS, onWarning: (one) => notices.push(one) });
    const [good, garbled, misplaced] = log.checkpoints;
    await reader.seek(misplaced.tick);
    expect((await reader.seek(misplaced.tick)).fold.tick).toBe(good.tick);
    expect(notices.map(({ code, place }) => [code, place.tick])).toEqual([
      ['bad-checkpoint', misplaced.tick],
      ['bad-checkpoint', garbled.tick],
    ]);
  });

  test('needs no checkpoint at all, and nor does a writer', async () => {
    const log = await tampered(({ checkpoints }) => checkpoints.forEach(garble));
    const { tick } = replayed(EVENTS);
    expect((await sought(log, tick)).checkpoint()).toEqual(replayed(EVENTS).checkpoint());
    const more = new SampleRun(1, tick).take(30);
    await (await reopenLog({ ...log, codecs: CODECS })).append(more);
    expect((await verify(log)).stateHash).toBe(replayed([...EVENTS, ...more]).stateHash());
  });
});

describe('verifying', () => {
  test('names the first checkpoint that differs from the replay, and its field', async () => {
    const log = await tampered(({ checkpoints }) => {
      for (const frame of checkpoints.slice(2)) rewrite(frame, ([one]) => one.world.random++);
    });
    const { position, tick } = log.checkpoints[2];
    const place = { position, tick, field: 'checkpoint.world.random' };
    expect((await verify(log)).problems).toMatchObject([{ code: 'checkpoint-differs', place }]);
  });

  test('finds a frame of events that was dropped', async () => {
    const log = await tampered(({ frames }) => frames.splice(1, 1));
    expect((await verify(log)).problems).toMatchObject([{ code: 'checkpoint-differs' }]);
  });

  test('lists a bad checkpoint, and goes on', async () => {
    const log = await tampered(({ checkpoints }) => garble(checkpoints[0]));
    const { problems, stateHash } = await verify(log);
    expect(problems).toMatchObject([{ code: 'bad-checkpoint' }]);
    expect(stateHash).toBe(replayed(EVENTS).stateHash());
  });

  test.each([
    ['do not decode', ({ frames }) => garble(frames[3]), 'codec-failed'],
    ['are out of order', ({ frames }) => (frames[3].bytes = frames[1].bytes), 'event-order'],
  ])('names the position of events that %s', async (_, change, code) => {
    const { problems } = await verify(await tampered(change));
    expect(problems).toMatchObject([{ code, place: { position: 3 } }]);
  });

  test('gives the same ending however long the log then idled', async () => {
    const log = await written();
    const before = await verify(log);
    await (await reopenLog({ ...log, codecs: CODECS })).advanceTo(before.endTick + 1e6);
    const after = await verify(log);
    expect(after.checkpointCount).toBeGreaterThan(before.checkpointCount);
    expect({ ...after, checkpointCount: 0 }).toEqual({ ...before, checkpointCount: 0 });
  });

  test('reports its progress', async () => {
    const counts = [];
    const reader = await openLog({ ...(await written()), codecs: CODECS });
    await verifyLog(reader, { onProgress: ({ eventCount }) => counts.push(eventCount) });
    expect([counts[0], counts.at(-1)]).toEqual([1, EVENTS.length]);
  });

  test('passes a log that holds only its birth', async () => {
    const log = { store: createMemoryStore(), name: 'pet' };
    await createLog({ ...log, codec: jsonCodec, birth: BIRTH });
    expect(await verify(log)).toMatchObject({ problems: [], eventCount: 1, endTick: 0 });
  });
});
