import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { createMemoryStore, shipLog } from '@tidepet/log';
import { describeNeeding, temporaryDirectory } from '@tidepet/test-support';
import { eventually, NatsServer } from '@tidepet/test-support/nats';
import { storeContract } from '@tidepet/testing';
import { createNatsStore } from './index.js';

const HEADER = { formatVersion: 1, codec: 'json', logId: '5a'.repeat(16) };
const SMALL_PAYLOAD_BYTES = 4096;

function frameAt(tick, kind = 'events', length = 8) {
  return { kind, tick, bytes: new Uint8Array(length).map((_, index) => tick + index * 7) };
}

async function ticksIn(reader, options) {
  const ticks = [];
  for await (const frames of reader.read(options)) ticks.push(...frames.map(({ tick }) => tick));
  return ticks;
}

describeNeeding(['nats-server'], 'the NATS store', () => {
  let server, smallServer;
  let streamCount = 0;
  const stores = [];

  function newStore(options) {
    const stream = options?.stream ?? `pets${streamCount++}`;
    const store = createNatsStore({ address: server.address, ...options, stream });
    stores.push(store);
    return { ...store, stream };
  }

  /** A log with each frame in a message of its own, so that frame N is at sequence N + 2. */
  async function newLog(frames, options) {
    const store = newStore(options);
    const writer = await store.create('pet', HEADER);
    for (const frame of frames) await writer.append([frame], writer.nextPosition);
    return { store, writer, stream: store.stream };
  }

  beforeAll(async () => {
    server = await (await NatsServer.prepare(temporaryDirectory())).start();
    const config = `max_payload: ${SMALL_PAYLOAD_BYTES}`;
    smallServer = await (await NatsServer.prepare(temporaryDirectory(), { config })).start();
  });
  afterEach(() => Promise.all(stores.splice(0).map((store) => store.close())));
  afterAll(() => Promise.all([server?.kill(), smallServer?.kill()]));

  test('takes a log that has been silent for over 70 minutes to have lost its writer', async () => {
    const { store } = await newLog([frameAt(1)]);
    const writtenMs = Date.now();
    const now = jest.spyOn(Date, 'now');
    try {
      now.mockReturnValue(writtenMs + 61 * 60_000);
      expect(await store.hasWriter('pet')).toBeUndefined();
      now.mockReturnValue(writtenMs + 71 * 60_000);
      expect(await store.hasWriter('pet')).toBe(false);
    } finally {
      now.mockRestore();
    }
  });

  describe('keeps the contract', () => {
    for (const { name, run } of storeContract(newStore)) test(name, run);
  });

  describe('keeps the contract under a small payload limit', () => {
    const createStore = () => newStore({ address: smallServer.address });
    for (const { name, run } of storeContract(createStore)) test(name, run);
  });

  test('makes its stream on the first write, with the retention asked for, and never changes it', async () => {
    const store = newStore({ retentionMs: 3_600_000, maxBytes: 5e6 });
    const info = () => server.manage((manager) => manager.streams.info(store.stream));
    await store.list();
    await expect(info()).rejects.toThrow('stream not found');
    await store.create('one', HEADER);
    await newStore({ stream: store.stream, retentionMs: 1000 }).create('two', HEADER);
    expect((await info()).config).toMatchObject({ max_age: 3.6e12, max_bytes: 5e6 });
  });

  test('refuses replicas that one server cannot give, and a stream with another use', async () => {
    const code = 'nats-refused';
    await expect(newStore({ replicas: 3 }).create('pet', HEADER)).rejects.toMatchObject({ code });
    await server.manage(({ streams }) => streams.add({ name: 'orders', subjects: ['order.*'] }));
    const orders = newStore({ stream: 'orders' });
    await expect(orders.create('pet', HEADER)).rejects.toMatchObject({ code });
  });

  test('gives each name one subject, whatever it holds', async () => {
    const store = newStore();
    const names = ['*', '>', 'a', 'a b', 'a.b', 'a%2Eb', 'org/repo#7', 'кит 🐋'].sort();
    for (const [tick, name] of names.entries()) {
      await (await store.create(name, HEADER)).append([frameAt(tick)], 0);
    }
    expect(await store.list()).toEqual(names);
    for (const [tick, name] of names.entries()) {
      expect(await ticksIn(await store.openReader(name))).toEqual([tick]);
    }
    for (const name of ['', 'a\r\nb', 'x'.repeat(256)]) {
      await expect(store.create(name, HEADER)).rejects.toMatchObject({ code: 'invalid-log-name' });
    }
  });

  test('lets one of several racing writers start a log', async () => {
    const { stream } = newStore();
    const race = async (tick) => {
      const header = { ...HEADER, logId: String(tick).repeat(32) };
      await (await newStore({ stream }).create('pet', header)).append([frameAt(tick)], 0);
      return tick;
    };
    const results = await Promise.allSettled([1, 2, 3, 4].map(race));
    const winners = results.flatMap((result) => result.value ?? []);
    expect(winners).toHaveLength(1);
    expect(await ticksIn(await newStore({ stream }).openReader('pet'))).toEqual(winners);
  });

  test('reads more messages than one window of a consumer holds', async () => {
    const ticks = Array.from({ length: 1100 }, (_, tick) => tick);
    const { store } = await newLog(ticks.map((tick) => frameAt(tick)));
    expect(await ticksIn(await store.openReader('pet'))).toEqual(ticks);
  });

  test('finds a checkpoint that is larger than a message', async () => {
    const large = frameAt(2, 'checkpoint', 200_000);
    const { store } = await newLog([frameAt(1), large, frameAt(3)]);
    const found = await (await store.openReader('pet')).findCheckpoint(2);
    expect(found.position).toBe(1);
    expect(Buffer.compare(found.bytes, large.bytes)).toBe(0);
  });

  test('drops a large frame whose writer died before its last part', async () => {
    const { store, stream } = await newLog([frameAt(1)]);
    const dying = newStore({ stream });
    const appending = (await dying.openWriter('pet')).append([frameAt(2, 'checkpoint', 3e7)], 1);
    const refusal = expect(appending).rejects.toMatchObject({ code: 'log-closed' });
    await server.manage(async ({ streams }) => {
      while ((await streams.info(stream)).state.messages < 4);
      await dying.close();
    });
    await refusal;
    const reader = await store.openReader('pet');
    expect(await ticksIn(reader)).toEqual([1]);
    await eventually(async () => {
      await (await store.openWriter('pet')).append([frameAt(1, 'events', 100_000)], 1);
      return true;
    });
    expect(await ticksIn(reader)).toEqual([1, 1]);
    expect(await reader.findCheckpoint(9)).toBeUndefined();
  });

  describe('once old messages are gone', () => {
    const FRAMES = [0, 1, 2, 3, 4, 5, 6, 7].map((tick) => {
      return frameAt(tick, tick === 2 || tick === 5 ? 'checkpoint' : 'events');
    });
    const dropBefore = (stream, seq) => server.manage((all) => all.streams.purge(stream, { seq }));

    test('opens a log at its oldest checkpoint, with the positions it had', async () => {
      const { store, stream } = await newLog(FRAMES);
      await dropBefore(stream, 5);
      const reader = await store.openReader('pet');
      expect(reader.header).toEqual(HEADER);
      expect(await ticksIn(reader)).toEqual([5, 6, 7]);
      expect(await reader.findCheckpoint(4)).toBeUndefined();
      expect(await reader.findCheckpoint(7)).toMatchObject({ position: 5 });
      const code = 'history-trimmed';
      await expect(ticksIn(reader, { fromPosition: 1 })).rejects.toMatchObject({ code });
    });

    test('passes over a checkpoint that has lost its first part', async () => {
      const { store, stream } = await newLog(FRAMES.with(2, frameAt(2, 'checkpoint', 200_000)));
      await dropBefore(stream, 5);
      const reader = await store.openReader('pet');
      expect(await ticksIn(reader)).toEqual([5, 6, 7]);
      expect(await reader.findCheckpoint(4)).toBeUndefined();
    });

    test('says so when no checkpoint is left, and still takes the rest of the log', async () => {
      const { store, stream } = await newLog(FRAMES);
      await dropBefore(stream, 8);
      const reader = await store.openReader('pet');
      await expect(ticksIn(reader)).rejects.toMatchObject({ code: 'history-trimmed' });
      const from = { store: createMemoryStore(), name: 'pet' };
      await (
        await from.store.create('pet', HEADER)
      ).append([...FRAMES, frameAt(8, 'checkpoint')], 0);
      expect(await shipLog({ from, to: { store, name: 'pet' } })).toMatchObject({
        shippedFrames: 1,
      });
      expect(await ticksIn(reader)).toEqual([8]);
    });

    test('lets a writer go on after retention has taken all of its messages', async () => {
      const { store, writer, stream } = await newLog(FRAMES, { retentionMs: 1000 });
      await eventually(async () => (await store.list()).length === 0);
      await server.manage(({ streams }) => streams.update(stream, { max_age: 0 }));
      await writer.append([frameAt(8), frameAt(9, 'checkpoint')], 8);
      expect(await ticksIn(await store.openReader('pet'))).toEqual([9]);
    });

    test('does not read across a message that was deleted', async () => {
      const { store, stream } = await newLog(FRAMES);
      await server.manage(({ streams }) => streams.deleteMessage(stream, 6));
      const failure = { code: 'nats-log-damaged', place: { position: 4 } };
      await expect(ticksIn(await store.openReader('pet'))).rejects.toMatchObject(failure);
    });
  });

  test("names a message that is not Tidepet's", async () => {
    const { store, stream } = await newLog([frameAt(0)]);
    await server.manage((manager) => manager.jetstream().publish(`${stream}.pet`, 'hello'));
    const failure = { code: 'nats-log-damaged', place: { sequence: 3 } };
    await expect(store.openReader('pet')).rejects.toMatchObject(failure);
  });
});
