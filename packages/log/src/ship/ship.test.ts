import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { createMemoryStore, logError, shipLog, startShipping } from '../index.js';

const HEADER = { formatVersion: 1, codec: 'json', logId: 'ff'.repeat(16) };

function framesOf(from, to, length = 4) {
  return Array.from({ length: to - from }, (_, index) => {
    const tick = from + index;
    const kind = tick % 5 === 0 ? 'checkpoint' : 'events';
    return { kind, tick, bytes: new Uint8Array(length).fill(tick) };
  });
}

function emptyPlace() {
  return { store: createMemoryStore(), name: 'pet' };
}

async function logOf(frames, header = HEADER) {
  const place = emptyPlace();
  const writer = await place.store.create(place.name, header);
  await writer.append(frames, 0);
  await writer.close();
  return place;
}

async function append({ store, name }, frames) {
  const writer = await store.openWriter(name);
  await writer.append(frames, writer.nextPosition);
  await writer.close();
}

async function framesIn({ store, name }) {
  const frames = [];
  for await (const batch of (await store.openReader(name)).read()) frames.push(...batch);
  return frames.map(({ kind, tick, bytes }) => ({ kind, tick, bytes }));
}

/** The log as it reads once everything before `start` is trimmed. */
function trimmed({ store, name }, start) {
  async function openReader() {
    const reader = await store.openReader(name);
    return { ...reader, read: (options) => reader.read({ fromPosition: start, ...options }) };
  }
  return { store: { ...store, openReader }, name };
}

/** The place, with `around` wrapped about each append. */
function withAppends({ store, name }, around, close = store.close) {
  const wrap = (writer) =>
    Object.assign(Object.create(writer), {
      append: (frames, position) => around(() => writer.append(frames, position), frames),
    });
  const create = async (...args) => wrap(await store.create(...args));
  const openWriter = async (...args) => wrap(await store.openWriter(...args));
  return { store: { ...store, create, openWriter, close }, name };
}

async function until(isMet) {
  while (!isMet()) await sleep(5);
}

describe('shipLog', () => {
  test('copies only what the target lacks', async () => {
    const [from, to] = [await logOf(framesOf(0, 7)), emptyPlace()];
    expect(await shipLog({ from, to })).toEqual({ shippedFrames: 7, shippedBytes: 28 });
    expect(await shipLog({ from, to })).toEqual({ shippedFrames: 0, shippedBytes: 0 });
    await append(from, framesOf(7, 10));
    expect(await shipLog({ from, to })).toMatchObject({ shippedFrames: 3 });
    expect(await framesIn(to)).toEqual(framesOf(0, 10));
    expect((await to.store.openReader('pet')).header).toEqual(HEADER);
  });

  test('sends a long backlog in bounded appends', async () => {
    const counts = [];
    const to = withAppends(emptyPlace(), (send, frames) => {
      counts.push(frames.length);
      return sleep(1).then(send);
    });
    const result = await shipLog({ from: await logOf(framesOf(0, 3000, 2048)), to });
    expect(result.shippedFrames).toBe(3000);
    expect(Math.max(...counts)).toBeLessThanOrEqual(768);
  });

  test.each([
    ['another log', 'ship-other-log', framesOf(0, 3), { ...HEADER, logId: '12'.repeat(16) }],
    ['a longer copy', 'ship-diverged', framesOf(0, 9), HEADER],
    ['a copy that went its own way', 'ship-diverged', framesOf(0, 3, 9), HEADER],
  ])('refuses a target that holds %s, and leaves it as it is', async (_, code, frames, header) => {
    const [from, to] = [await logOf(framesOf(0, 7)), await logOf(frames, header)];
    await expect(shipLog({ from, to })).rejects.toMatchObject({ code });
    expect(await framesIn(to)).toEqual(frames);
    await append(to, []);
  });

  test('starts the copy of a trimmed log at its oldest checkpoint, and resumes it', async () => {
    const [from, to] = [await logOf(framesOf(0, 12)), emptyPlace()];
    await shipLog({ from: trimmed(from, 5), to });
    await append(from, framesOf(12, 20));
    expect(await shipLog({ from: trimmed(from, 10), to })).toMatchObject({ shippedFrames: 8 });
    expect(await framesIn(to)).toEqual(framesOf(5, 20));
  });

  test('continues a whole copy from a trimmed log, unless that would leave a gap', async () => {
    const [from, to] = [await logOf(framesOf(0, 12)), await logOf(framesOf(0, 5))];
    const refused = shipLog({ from: trimmed(from, 10), to });
    await expect(refused).rejects.toMatchObject({ code: 'ship-gap' });
    await shipLog({ from: trimmed(from, 5), to });
    expect(await framesIn(to)).toEqual(framesOf(0, 12));
  });
});

describe('startShipping', () => {
  const outage = logError('log-locked', 'The target is away.');

  test('waits for its log, follows it, and ships the rest on finishing', async () => {
    const [from, to, notices] = [emptyPlace(), emptyPlace(), []];
    const onWarning = (notice) => notices.push(notice);
    const shipping = startShipping({
      from,
      openTarget: async () => to,
      onWarning,
      intervalMs: 1e6,
    });
    await sleep(10);
    const writer = await from.store.create('pet', HEADER);
    await writer.append(framesOf(0, 3), 0);
    await until(() => shipping.status.shippedFrames === 3);
    for (const frame of framesOf(3, 9)) await writer.append([frame], frame.tick);
    await sleep(10);
    expect(shipping.status.shippedFrames).toBe(3);
    expect(await shipping.finish(60_000)).toMatchObject({ shippedFrames: 9, unshippedFrames: 0 });
    expect(await framesIn(to)).toEqual(framesOf(0, 9));
    expect(notices).toEqual([]);
  });

  test('repeats nothing after a lost acknowledgement, and tells of an outage once', async () => {
    const [from, place, notices] = [await logOf(framesOf(0, 4)), emptyPlace(), []];
    let attempts = 0;
    const forgetful = withAppends(place, (send) => send().then(() => Promise.reject(outage)));
    const shipping = startShipping({
      from,
      async openTarget() {
        if (++attempts === 2) throw outage;
        return attempts === 1 ? forgetful : place;
      },
      onWarning(notice) {
        notices.push(notice);
        throw new Error('a faulty listener');
      },
    });
    await until(() => attempts === 3);
    await append(from, framesOf(4, 8));
    expect(await shipping.finish(60_000)).toMatchObject({ unshippedFrames: 0, problem: undefined });
    expect(await framesIn(place)).toEqual(framesOf(0, 8));
    expect(notices).toEqual([outage]);
  });

  test('says what is unshipped when the target never answers', async () => {
    const from = await logOf(framesOf(0, 6));
    const shipping = startShipping({ from, openTarget: () => Promise.reject(new Error('secret')) });
    await until(() => shipping.status.problem);
    const result = await shipping.finish(0);
    expect(result).toMatchObject({ unshippedFrames: 6, hasReachedTarget: false });
    expect(result.problem).toMatchObject({ code: 'ship-failed' });
    expect(result.problem.check).not.toContain('secret');
  });

  test('gives up on an append that hangs, and closes the store', async () => {
    let [isHanging, closings] = [false, 0];
    const hang = () => new Promise(() => (isHanging = true));
    const to = withAppends(emptyPlace(), hang, async () => void closings++);
    const from = await logOf(framesOf(0, 6));
    const shipping = startShipping({ from, openTarget: async () => to });
    await until(() => isHanging);
    expect(await shipping.finish(10)).toMatchObject({ unshippedFrames: 6, hasReachedTarget: true });
    expect(closings).toBe(1);
  });

  test('does not wait for a target that holds another log', async () => {
    const to = await logOf(framesOf(0, 1), { ...HEADER, logId: '12'.repeat(16) });
    const from = await logOf(framesOf(0, 6));
    const result = await startShipping({ from, openTarget: async () => to }).finish(Infinity);
    expect(result).toMatchObject({ unshippedFrames: 6, problem: { code: 'ship-other-log' } });
  });

  test('moves on to the next free name, when it is given one', async () => {
    const to = await logOf(framesOf(0, 1), { ...HEADER, logId: '12'.repeat(16) });
    const from = await logOf(framesOf(0, 6));
    const shipping = startShipping({ from, openTarget: async () => to, nextName: () => 'pet-2' });
    expect(await shipping.finish(Infinity)).toMatchObject({ unshippedFrames: 0 });
    expect(await framesIn({ ...to, name: 'pet-2' })).toEqual(framesOf(0, 6));
    expect(await framesIn(to)).toEqual(framesOf(0, 1));
  });

  test.each([{ givesUpIfUnreached: true }, { signal: AbortSignal.abort() }])(
    'cuts its wait short with %p',
    async (options) => {
      const from = await logOf(framesOf(0, 6));
      const shipping = startShipping({ from, openTarget: () => Promise.reject(new Error('down')) });
      expect(await shipping.finish(Infinity, options)).toMatchObject({ unshippedFrames: 6 });
    },
  );
});
