import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { describeNeeding, temporaryDirectory } from '@tidepet/test-support';
import { NatsServer } from '@tidepet/test-support/nats';
import { createNatsStore } from './index.js';

const HEADER = { formatVersion: 1, codec: 'json', logId: '5a'.repeat(16) };
const TICKS = Array.from({ length: 40 }, (_, tick) => tick);

/** Each checkpoint is a message of its own. */
const frameAt = (tick, bytes = Uint8Array.of(tick)) => ({ kind: 'checkpoint', tick, bytes });

describeNeeding(['nats-server'], 'the NATS store, on a server that is not as it left it', () => {
  const cleanUps = [];
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function newServer(config = '') {
    const server = await NatsServer.prepare(temporaryDirectory(), { config });
    cleanUps.push(() => server.kill());
    return server.start();
  }

  function storeAt(address) {
    const store = createNatsStore({ address });
    cleanUps.push(() => store.close());
    return store;
  }

  async function writeAndRead(store, frames) {
    await (await store.create('pet', HEADER)).append(frames, 0);
    const [found, notices] = [[], []];
    const reader = await store.openReader('pet', { onWarning: ({ code }) => notices.push(code) });
    for await (const batch of reader.read()) found.push(...batch);
    expect(found).toEqual(frames.map((frame, position) => ({ ...frame, position })));
    return notices;
  }

  test('a writer learns at once that the store came back empty, even if the stream is new', async () => {
    const server = await newServer();
    const store = storeAt(server.address);
    const writers = [await store.create('first', HEADER), await store.create('second', HEADER)];
    for (const writer of writers) await writer.append([frameAt(0)], 0);
    await server.kill();
    rmSync(join(server.directory, 'jetstream'), { recursive: true });
    await server.start();
    const lost = { code: 'nats-log-lost' };
    await expect(writers[0].append([frameAt(1)], 1)).rejects.toMatchObject(lost);
    await store.create('first', HEADER);
    await expect(writers[1].append([frameAt(1)], 1)).rejects.toMatchObject(lost);
  });

  test("a frame is cut to fit a stream's max_msg_size", async () => {
    const server = await newServer();
    const config = { name: 'tidepet', subjects: ['tidepet.*'], max_msg_size: 1024 };
    await server.manage(({ streams }) => streams.add(config));
    await writeAndRead(storeAt(server.address), [frameAt(0, new Uint8Array(5000).fill(7))]);
  });

  test("a read keeps to the server's largest fetch", async () => {
    const server = await newServer('jetstream { limits { max_request_batch: 8 } }');
    const frames = TICKS.map((tick) => frameAt(tick));
    expect(await writeAndRead(storeAt(server.address), frames)).toEqual([]);
    const { api } = await server.manage((manager) => manager.getAccountInfo());
    expect(api.total).toBeLessThan(TICKS.length);
  });

  test('a read that may not fetch says so once, and goes on without', async () => {
    const permissions = '{ publish: { deny: ["$JS.API.CONSUMER.MSG.NEXT.>"] } }';
    const users = `[{ user: pet, password: made-up, permissions: ${permissions} }]`;
    const server = await newServer(`authorization { users: ${users} }`);
    const store = storeAt(server.address.replace('//', '//pet:made-up@'));
    const frames = TICKS.map((tick) => frameAt(tick));
    expect(await writeAndRead(store, frames)).toEqual(['nats-denied']);
  });

  /** A store whose requests go to a new server, unless `answer` gives a reply in its place. */
  async function storeBehindRelay(answer) {
    const server = await newServer();
    const relay = createServer((client) => {
      const upstream = connect(server.port, '127.0.0.1').on('error', () => undefined);
      upstream.pipe(client).on('error', () => undefined);
      client.on('close', () => upstream.destroy());
      client.on('data', (request) => {
        const reply = answer(String(request));
        if (reply === undefined) upstream.write(request);
        else client.write(reply);
      });
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    cleanUps.push(() => void relay.close());
    return storeAt(`nats://127.0.0.1:${relay.address().port}`);
  }

  test('a fetch that exceeds a limit is told of once, and the read goes on without', async () => {
    const status = 'NATS/1.0 409 Exceeded MaxRequestExpires of 1s\r\n\r\n';
    const store = await storeBehindRelay((request) => {
      const [, inbox, id] = /SUB (\S+) (\d+)\r\n[^]*\.MSG\.NEXT\./.exec(request) ?? [];
      return inbox && `HMSG ${inbox} ${id} ${status.length} ${status.length}\r\n${status}\r\n`;
    });
    const frames = TICKS.map((tick) => frameAt(tick));
    expect(await writeAndRead(store, frames)).toEqual(['nats-refused']);
  });

  // Only a busy cluster of a newer release gives these.
  test.each([10164, 10158])('a message is sent again after the code %i', async (code) => {
    const answer = JSON.stringify({ error: { code: 400, err_code: code, description: 'busy' } });
    let refusalsLeft = 2;
    const store = await storeBehindRelay((request) => {
      const [, inbox] = /^HPUB tidepet\.\S+ (\S+)/.exec(request) ?? [];
      if (inbox === undefined || refusalsLeft-- <= 0) return undefined;
      return `MSG ${inbox} 1 ${answer.length}\r\n${answer}\r\n`;
    });
    await writeAndRead(store, [frameAt(0)]);
    expect(refusalsLeft).toBeLessThan(0);
  });
});
