import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, logError } from '@tidepet/log';
import { lastValueFrom, map, Subscription, toArray } from 'rxjs';
import { createPet, openRecorder } from '../index.js';

const WORK = { channel: 'code', toolName: 'test' };

function start(options = {}) {
  return createPet({ store: createMemoryStore(), codec: jsonCodec, ...options });
}

function typesOf(events$) {
  return lastValueFrom(
    events$.pipe(
      map(({ type }) => type),
      toArray(),
    ),
  );
}

/** Once `isFenced` is set, another writer seems to have taken the log. */
function fencedStore() {
  const inner = createMemoryStore();
  const store = {
    ...inner,
    isFenced: false,
    async create(...args) {
      const writer = await inner.create(...args);
      const append = writer.append.bind(writer);
      writer.append = (...frames) =>
        store.isFenced ? Promise.reject(logError('position-conflict')) : append(...frames);
      return writer;
    },
  };
  return store;
}

test('a plugin that two pets share is closed once, with the second', async () => {
  const plugin = { name: 'shared', apiVersion: 1, close: jest.fn() };
  const [first, second] = [await start({ plugins: [plugin] }), await start({ plugins: [plugin] })];
  await first.close();
  await first.close();
  expect(plugin.close).not.toHaveBeenCalled();
  await second.close();
  expect(plugin.close).toHaveBeenCalledTimes(1);
});

test('a close that fails is a warning', async () => {
  const close = () => Promise.reject(new Error('The queue is gone.'));
  const pet = await start({ plugins: [{ name: 'queue', apiVersion: 1, close }] });
  const warnings = lastValueFrom(pet.warnings$.pipe(toArray()));
  await pet.close();
  expect(await warnings).toMatchObject([{ code: 'plugin-close', check: 'The queue is gone.' }]);
});

test('an asynchronous reaction misses nothing of a short run, and is torn down', async () => {
  const [seen, tearDown] = [[], jest.fn()];
  async function react(run) {
    await sleep(50);
    run.events$.subscribe(({ type }) => seen.push(type));
    return new Subscription(tearDown);
  }
  const pet = await start({ plugins: [{ name: 'slow', apiVersion: 1, react }] });
  await pet.startWork(WORK).end('ok');
  await pet.close();
  expect(seen).toEqual(expect.arrayContaining(['span-started', 'span-ended', 'end']));
  expect(tearDown).toHaveBeenCalledTimes(1);
});

test('events$ gives the whole log, before and after close()', async () => {
  const pet = await start();
  const before = typesOf(pet.events$);
  await pet.startWork(WORK).end('ok');
  await pet.close();
  const after = await typesOf(pet.events$);
  expect([after[0], after.includes('end')]).toEqual(['birth', true]);
  expect(await before).toEqual(after);
});

test("a store that fails for good is an error on a pet's events$, and only ends a reaction's", async () => {
  const store = fencedStore();
  const observer = { error: jest.fn(), complete: jest.fn() };
  const react = (run) => run.events$.subscribe(observer);
  const pet = await start({ store, plugins: [{ name: 'watch', apiVersion: 1, react }] });
  const before = typesOf(pet.events$).catch((error) => error);
  store.isFenced = true;
  const failure = await pet
    .startWork(WORK)
    .end('ok')
    .catch((error) => error);
  expect(await before).toBe(failure);
  await pet.close().catch(() => undefined);
  await expect(typesOf(pet.events$)).rejects.toBe(failure);
  expect([observer.error.mock.calls, observer.complete.mock.calls]).toEqual([[], [[]]]);
});

test("and on a recorder's", async () => {
  const store = fencedStore();
  const recorder = await openRecorder({ store, name: 'pet', codec: jsonCodec, format: 'live' });
  const types = typesOf(recorder.events$);
  store.isFenced = true;
  recorder.startWork(WORK);
  await expect(types).rejects.toMatchObject({ code: 'position-conflict' });
  await recorder.close().catch(() => undefined);
});

test.each([
  [{ sources: [{ name: 'mine' }] }, 'sources[0] has no function recognises().'],
  [{ sources: { name: 'agents', apiVersion: 1 } }, 'sources must be a list.'],
  [{ codec: 'json' }, 'codec has no function encode().'],
])('a bad option is refused before a log is made: %j', async (options, check) => {
  const store = createMemoryStore();
  await expect(start({ store, ...options })).rejects.toMatchObject({ code: 'plugin-shape', check });
  expect(await store.list()).toEqual([]);
});
