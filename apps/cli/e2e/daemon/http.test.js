import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { eventV1, Machine, PRIVATE_TEXT, toolHook } from '@tidepet/test-support/daemon';
const TOO_LARGE = Buffer.alloc(16 * 1024 * 1024 + 1, ' ');
const GZIP = { 'Content-Encoding': 'gzip' };
const PROTOBUF = { 'Content-Type': 'application/x-protobuf' };
const NO_TOKEN = { Authorization: undefined };
const machine = new Machine();
let daemon;
let sentCount = 0;
async function newPet() {
    const { status, json } = await daemon.post('/v1/events', eventV1(`run-${sentCount++}`, 'first'));
    expect(status).toBe(200);
    return json.pets[0];
}
function expectError({ status, json, text }, expectedStatus, code) {
    expect([status, json.error.code]).toEqual([expectedStatus, code]);
    expect(json.error.remedy).toMatch(/\.$/);
    expect(text).not.toContain(PRIVATE_TEXT);
}
beforeAll(async () => {
    daemon = await machine.startDaemon();
});
// Whatever a test has sent, the daemon carries on.
afterEach(async () => {
    await newPet();
    expect(machine.messages).not.toContain('failed');
});
describe('access', () => {
    test.each([
        ['GET', '/'],
        ['GET', '/v1/pets'],
        ['GET', '/v1/pets/stream'],
        ['POST', '/v1/hooks/claude'],
        ['POST', '/v1/events'],
        ['POST', '/v1/stop'],
        ['DELETE', '/v1/pets/any'],
    ])('%s %s needs the token', async (method, path) => {
        for (const headers of [NO_TOKEN, { Authorization: 'Bearer wrong' }]) {
            expectError(await daemon.ask(path, { method, headers }), 401, 'token-needed');
        }
    });
    test('health needs none', async () => {
        expect((await daemon.ask('/health', { headers: NO_TOKEN })).json).toEqual({ status: 'ok' });
    });
    test.each([
        [{ Origin: 'https://other.example' }, 'foreign-origin'],
        [{ Origin: 'http://127.0.0.1:1' }, 'foreign-origin'],
        [{ Origin: 'null' }, 'foreign-origin'],
        [{ Host: 'other.example' }, 'foreign-host'],
        [{ Host: '127.0.0.1.other.example' }, 'foreign-host'],
    ])('%j is refused, even with the token', async (headers, code) => {
        expectError(await daemon.post('/v1/events', eventV1('x', 'x'), headers), 403, code);
    });
    test('a browser trades the link for a cookie, which can touch and cannot record', async () => {
        const name = await newPet();
        const link = new URL((await machine.run(['ui'])).stdout);
        expect(link.origin).toBe(daemon.url);
        expect(link.search).not.toContain(daemon.token);
        const traded = await daemon.ask(`/${link.search}`, { headers: NO_TOKEN });
        expect([traded.status, traded.headers.location]).toEqual([303, '/']);
        const [cookie] = traded.headers['set-cookie'];
        expect(cookie).toContain('HttpOnly');
        const headers = { ...NO_TOKEN, Cookie: cookie.split(';')[0], Origin: daemon.url };
        const page = await daemon.ask('/', { headers });
        expect(page.headers['content-security-policy']).toContain("script-src 'self'");
        const touch = { kind: 'food', x: 0.5, y: -0.5 };
        expect((await daemon.post(`/v1/pets/${name}/touches`, touch, headers)).status).toBe(204);
        const touches = (await machine.events(name)).filter(({ type }) => type === 'touch');
        expect(touches).toMatchObject([{ touch }]);
        expectError(await daemon.post('/v1/events', eventV1('x', 'x'), headers), 403, 'viewer-only');
        expectError(await daemon.post('/v1/stop', '', headers), 403, 'viewer-only');
    });
});
describe('bodies', () => {
    test.each([
        ['a large body', TOO_LARGE, {}],
        ['a large body in chunks', TOO_LARGE, { 'Transfer-Encoding': 'chunked' }],
        ['a body that inflates', gzipSync(TOO_LARGE), GZIP],
        ['too many records', '{}\n'.repeat(50001), {}],
    ])('%s gets 413', async (_title, body, headers) => {
        expectError(await daemon.post('/v1/events', body, headers), 413, 'body-too-large');
    });
    test.each([
        ['/v1/events', '', {}],
        ['/v1/events', `{"name": "${PRIVATE_TEXT}`, {}],
        ['/v1/events', 'null', {}],
        ['/v1/events', eventV1('bad', 'x', { category: PRIVATE_TEXT }), {}],
        ['/v1/events', 'not gzip', GZIP],
        ['/v1/hooks', { prompt: PRIVATE_TEXT }, {}],
        ['/v1/hooks/claude', { hook_event_name: 'Stop' }, {}],
    ])('%s answers %j with 400', async (path, body, headers) => {
        expectError(await daemon.post(path, body, headers), 400, 'malformed-body');
    });
    test('an unknown encoding or agent is named', async () => {
        const brotli = { 'Content-Encoding': 'br' };
        expectError(await daemon.post('/v1/events', '{}', brotli), 415, 'unsupported-body');
        expectError(await daemon.post('/v1/hooks/other', '{}'), 404, 'source-not-found');
    });
    test('a client that leaves in mid-body stores nothing', async () => {
        const before = (await daemon.pets()).length;
        const headers = { Authorization: `Bearer ${daemon.token}`, Expect: '100-continue' };
        const cut = request(`${daemon.url}/v1/events`, { method: 'POST', headers });
        await once(cut, 'continue');
        cut.write(JSON.stringify(eventV1('cut', 'x')), () => cut.destroy());
        await once(cut, 'error');
        expect(await daemon.pets()).toHaveLength(before);
    });
    test("OTLP is answered in the request's encoding", async () => {
        const emptyJson = await daemon.post('/v1/traces', {});
        expect([emptyJson.status, emptyJson.json]).toEqual([200, {}]);
        const empty = await daemon.post('/v1/traces', '', PROTOBUF);
        expect([empty.status, empty.text]).toEqual([200, '']);
        const badJson = await daemon.post('/v1/traces', `{"${PRIVATE_TEXT}`);
        expect([badJson.status, badJson.json.message]).toEqual([400, expect.stringContaining('body')]);
        expect(badJson.text).not.toContain(PRIVATE_TEXT);
        const bad = await daemon.post('/v1/traces', Buffer.of(0x0a, 0x7f, 1), PROTOBUF);
        expect([bad.status, bad.headers['content-type']]).toEqual([400, PROTOBUF['Content-Type']]);
        expect(bad.text).toContain('cannot be read');
        expect((await daemon.post('/v1/traces', '{}', NO_TOKEN)).status).toBe(401);
        const text = await daemon.post('/v1/traces', '{}', { 'Content-Type': 'text/plain' });
        expect(text.status).toBe(415);
    });
});
describe('names', () => {
    test.each(['../x', '/x', 'a\0b', 'x'.repeat(5000)])('run id %# is only hashed', async (id) => {
        const hook = toolHook('', 'PostToolUse', '../x', { session_id: id });
        const before = await daemon.pets();
        expect((await daemon.post('/v1/hooks/claude', hook)).status).toBe(200);
        const names = readdirSync(join(machine.directory, 'pets'));
        expect(names).toHaveLength(before.length + 1);
        for (const name of names)
            expect(name).toMatch(/^[a-z]+-[a-z]+-[\da-f]{10}$/);
        expect(readdirSync(machine.directory)).not.toContain('x');
    });
    test.each([
        ['GET', '/v1/pets/..%2Fx/frames', 'pet-not-found'],
        ['DELETE', '/v1/pets/..%2Fsecrets.json', 'pet-not-found'],
        ['GET', '/v1/pets/%E0%A4%A', 'pet-not-found'],
        ['GET', '/..%2Fbin%2Fhook.cjs', 'route-not-found'],
    ])('%s %s finds nothing', async (method, path, code) => {
        expectError(await daemon.ask(path, { method }), 404, code);
    });
});
describe('streams', () => {
    test('a stream resumes after its last id, with nothing lost or repeated', async () => {
        const send = (id) => daemon.post('/v1/events', eventV1('followed', id));
        const [name] = (await send('0')).json.pets;
        const path = `/v1/pets/${name}/stream?encoding=json`;
        const frames = [];
        let lastId;
        for (const count of [2, 3, 4]) {
            const stream = await daemon.stream(path, { 'Last-Event-ID': lastId });
            await send(String(count));
            for await (const { id, data } of stream) {
                lastId = id;
                frames.push(...data.frames);
                const spans = frames.flatMap(({ events }) => events).filter(({ span }) => span);
                if (spans.length >= count)
                    break;
            }
        }
        const page = await daemon.ask(`/v1/pets/${name}/frames?encoding=json&limit=${frames.length}`);
        expect(frames).toEqual(page.json.frames);
    });
    test('the list announces a new pet, and one that is deleted', async () => {
        const stream = await daemon.stream('/v1/pets/stream');
        expect((await stream.next()).value.event).toBe('pets');
        const name = await newPet();
        const seen = [];
        for await (const { data } of stream) {
            if (data.removed.includes(name))
                break;
            if (seen.length > 0 || !data.changed.some((pet) => pet.name === name))
                continue;
            seen.push((await daemon.ask(`/v1/pets/${name}`, { method: 'DELETE' })).status);
        }
        expect(seen).toEqual([204]);
        expect(readdirSync(join(machine.directory, 'pets'))).not.toContain(name);
    });
    test('readers that stall hold up no recording, and their number is limited', async () => {
        const batch = (round) => Array.from({ length: 10000 }, (_, index) => eventV1('stalled', `${round}-${index}`));
        const [name] = (await daemon.post('/v1/events', batch(0))).json.pets;
        const readers = [await daemon.open(`/v1/pets/${name}/stream?encoding=json`)];
        for (const round of [1, 2, 3]) {
            expect((await daemon.post('/v1/events', batch(round))).status).toBe(200);
        }
        expect(await machine.spans(name)).toHaveLength(40000);
        while (readers.at(-1).statusCode === 200)
            readers.push(await daemon.open('/v1/pets/stream'));
        expect(readers.at(-1).statusCode).toBe(429);
        for (const reader of readers)
            reader.destroy();
    });
});
