import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { describeNeeding, temporaryDirectory } from '@tidepet/test-support';
import { eventually, NatsServer } from '@tidepet/test-support/nats';
import { createNatsStore } from './index.js';

const HEADER = { formatVersion: 1, codec: 'json', logId: '5a'.repeat(16) };

const frameAt = (tick) => ({ kind: 'events', tick, bytes: Uint8Array.of(tick) });

describeNeeding(['nats-server'], 'the NATS store, when its server fails', () => {
  const cleanUps = [];
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function newServer(options) {
    const server = await NatsServer.prepare(temporaryDirectory(), options);
    cleanUps.push(() => server.kill());
    return server;
  }

  function storeAt(address, options) {
    const store = createNatsStore({ address, timeoutMs: 100_000, ...options });
    cleanUps.push(() => store.close());
    return store;
  }

  async function listen(onSocket) {
    const listener = createServer((socket) => onSocket(socket.on('error', () => undefined)));
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    cleanUps.push(() => void listener.close());
    return `nats://127.0.0.1:${listener.address().port}`;
  }

  test('does not retry a server that has never answered, and finds it once it is up', async () => {
    const server = await newServer();
    const store = storeAt(server.address, { timeoutMs: Infinity });
    await expect(store.list()).rejects.toMatchObject({
      code: 'nats-unavailable',
      check: 'The connection was refused.',
      place: { store: server.address },
    });
    await server.start();
    expect(await store.list()).toEqual([]);
  });

  test('does not crash the server by reading while another job makes the stream', async () => {
    const server = await (await newServer()).start();
    for (let round = 0; round < 40; round++) {
      const options = { stream: `pets${round}`, timeoutMs: 10_000 };
      const [writer, ...readers] = [0, 1, 2, 3].map(() => storeAt(server.address, options));
      await Promise.all([writer, ...readers].map((store) => store.list()));
      let isMade = false;
      const reading = readers.map(async (reader) => {
        while (!isMade) await reader.openReader('absent').catch(() => undefined);
      });
      await writer.create('job', HEADER).finally(() => (isMade = true));
      await Promise.all(reading);
      expect(await writer.list()).toEqual(['job']);
    }
  });

  test('asks for no message and no subjects until the stream has held a message', async () => {
    const server = await (await newServer()).start();
    await server.manage(({ streams }) => streams.add({ name: 'tidepet', subjects: ['tidepet.*'] }));
    const stopListening = await server.overhear();
    const store = storeAt(server.address);
    expect(await store.list()).toEqual([]);
    await expect(store.openReader('job')).rejects.toMatchObject({ code: 'log-not-found' });
    const heard = await stopListening();
    expect(heard).toContain('STREAM.INFO');
    expect(heard).not.toMatch(/MSG\.GET|subjects_filter/);
  });

  test('uses whichever server of the address is up', async () => {
    const [down, up] = [await newServer(), await (await newServer()).start()];
    expect(await storeAt(`${down.address},${up.address}`).list()).toEqual([]);
  });

  test('says when JetStream is off, and when something else has the port', async () => {
    const plain = await (await newServer({ jetStream: false })).start();
    await expect(storeAt(plain.address).list()).rejects.toMatchObject({
      code: 'nats-no-jetstream',
    });
    const other = await listen((socket) => socket.end('220 ready\r\n'));
    await expect(storeAt(other).list()).rejects.toMatchObject({
      check: expect.stringContaining('not a NATS server'),
    });
  });

  test('hangs up on a silent host when it is closed', async () => {
    const sockets = [];
    const store = storeAt(await listen((socket) => sockets.push(socket.resume())));
    const refusal = expect(store.list()).rejects.toMatchObject({ code: 'log-closed' });
    await eventually(() => sockets.length);
    await Promise.all([once(sockets[0], 'close'), store.close(), refusal]);
  });

  test('stores a message once when its acknowledgement is lost', async () => {
    const server = await (await newServer()).start();
    let dropsNextAnswer = false;
    const address = await listen((client) => {
      const upstream = connect(server.port, '127.0.0.1').on('error', () => undefined);
      client.on('close', () => upstream.destroy()).pipe(upstream);
      upstream.on('data', (answer) => {
        if (!dropsNextAnswer || !answer.includes('"seq"')) return void client.write(answer);
        dropsNextAnswer = false;
        client.destroy();
      });
    });
    const writer = await storeAt(address).create('pet', HEADER);
    dropsNextAnswer = true;
    await writer.append([frameAt(1)], 0);
    await writer.append([frameAt(2)], 1);
    expect(dropsNextAnswer).toBe(false);
    const { state } = await server.manage(({ streams }) => streams.info('tidepet'));
    expect(state.messages).toBe(3);
  });

  test('carries a writer and a follower across a restart, and tells the follower', async () => {
    const server = await (await newServer()).start();
    const writer = await storeAt(server.address).create('pet', HEADER);
    const [ticks, notices] = [[], []];
    const onWarning = (notice) => notices.push(notice.code);
    const impatient = storeAt(server.address, { timeoutMs: 200 });
    const reader = await eventually(() => impatient.openReader('pet', { onWarning }));
    const following = (async () => {
      for await (const frames of reader.read({ follow: true })) {
        ticks.push(...frames.map(({ tick }) => tick));
      }
    })();
    for (const tick of [0, 1, 2, 3, 4]) await writer.append([frameAt(tick)], tick);
    await eventually(() => ticks.length === 5);
    await server.stop();
    const appending = writer.append([frameAt(5)], 5);
    await eventually(() => notices.length);
    await server.start();
    await appending;
    await eventually(() => ticks.length >= 6);
    await reader.close();
    await following;
    expect(ticks).toEqual([0, 1, 2, 3, 4, 5]);
    expect(notices).toEqual(['nats-unavailable']);
  });
});
