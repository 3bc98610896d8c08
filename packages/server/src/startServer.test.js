import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { LOG_FORMAT_VERSION } from '@tidepet/log';
import { NEVER } from 'rxjs';
import { startServer } from './startServer.js';
const headers = { Authorization: 'Bearer token' };
function serve(options) {
    const codecs = { codecs: [protobufCodec], wireCodec: protobufCodec };
    return startServer({ host: '127.0.0.1', ports: [0], token: 'token', ...codecs, ...options });
}
test('a reader that stalls is disconnected, and its log is let go', async () => {
    const frame = { position: 1, kind: 'events', tick: 0, bytes: new Uint8Array(100000) };
    let readCount = 0;
    let close;
    const closed = new Promise((resolve) => (close = resolve));
    const endlessLog = {
        header: { formatVersion: LOG_FORMAT_VERSION, codec: 'protobuf' },
        async *read({ signal }) {
            for (; !signal.aborted; readCount++)
                yield [frame];
        },
        close,
    };
    const pets = { changes$: NEVER, get: (name) => ({ name }), openReader: async () => endlessLog };
    const server = await serve({ pets, stallMs: 100 });
    const [response] = await once(get(`${server.url}/v1/pets/pet/stream`, { headers }), 'response');
    await closed;
    // No more was read than the sockets hold.
    expect(readCount).toBeGreaterThan(0);
    expect(readCount).toBeLessThan(500);
    const [error] = await once(response.resume(), 'error');
    expect(error.code).toBe('ECONNRESET');
    await server.close();
});
test('bodies in hand are limited, and their room comes back', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const ingest = {
        sources: [{ name: 'event-v1' }],
        record: () => released.then(() => ({ pets: [], skipped: 0, rejected: [] })),
    };
    const server = await serve({ pets: {}, ingest });
    const body = '{}'.padEnd(15 * 1024 * 1024);
    const post = () => fetch(`${server.url}/v1/events?run=a`, { method: 'POST', headers, body });
    const posts = Array.from({ length: 5 }, post);
    const first = await Promise.race(posts);
    expect([first.status, first.headers.get('Retry-After')]).toEqual([429, '1']);
    release();
    await Promise.all(posts);
    expect((await post()).status).toBe(200);
    await server.close();
});
