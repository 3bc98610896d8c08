import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createDaemonStore } from '@tidepet/client';
import { temporaryDirectory } from '@tidepet/test-support';
import { eventV1 } from '@tidepet/test-support/daemon';
import { filter, firstValueFrom } from 'rxjs';
import { startDaemon } from './startDaemon.js';
const ORIGIN = 'http://localhost:5173';
function ask({ url, token }, path, { headers, ...init } = {}) {
    return fetch(url + path, { ...init, headers: { authorization: `Bearer ${token}`, ...headers } });
}
async function record(daemon, run, id) {
    const body = JSON.stringify(eventV1(run, id));
    const answer = await ask(daemon.address, '/v1/events', { method: 'POST', body });
    return (await answer.json()).pets[0];
}
test('a client follows a pet of an embedded daemon, across a restart', async () => {
    const directory = temporaryDirectory();
    let daemon = await startDaemon({ directory, port: 0 });
    const store = createDaemonStore({ url: daemon.link });
    const listed = firstValueFrom(store.pets$.pipe(filter(({ pets }) => pets.length > 0)));
    const name = await record(daemon, 'run', 'first');
    expect((await listed).pets).toMatchObject([{ name, canTouch: true }]);
    expect(await store.list()).toEqual([name]);
    const reader = await store.openLog(name);
    const seen = [];
    try {
        for await (const { events } of reader.read({ follow: true })) {
            for (const { type } of events) {
                if (type !== 'span-ended' && type !== 'touch')
                    continue;
                seen.push(type);
                if (seen.length === 1)
                    await store.touch(name, 'food', 0, 0);
                if (seen.length !== 2)
                    continue;
                await daemon.stop();
                daemon = await startDaemon({ directory });
                await record(daemon, 'run', 'second');
            }
            if (seen.length >= 3)
                break;
        }
    }
    finally {
        await reader.close();
        await daemon.stop();
    }
    expect(seen).toEqual(['span-ended', 'touch', 'span-ended']);
});
test.each(['*', 'null', 'https://*.example.com', 'localhost:5173', `${ORIGIN}/page`, ''])('the allowed origin "%s" is refused, and the folder is left free', async (origin) => {
    const options = { directory: temporaryDirectory(), port: 0 };
    await expect(startDaemon({ ...options, allowedOrigins: [origin] })).rejects.toMatchObject({
        code: 'bad-usage',
    });
    await (await startDaemon(options)).stop();
});
describe('an allowed origin', () => {
    let daemon;
    let name;
    beforeAll(async () => {
        const allowedOrigins = ['HTTP://Localhost:5173/'];
        daemon = await startDaemon({ directory: temporaryDirectory(), port: 0, allowedOrigins });
        name = await record(daemon, 'run', 'first');
    });
    afterAll(() => daemon.stop());
    const outcome = ({ status, headers }) => [status, headers.get('access-control-allow-origin')];
    const fromPage = (path, init, origin = ORIGIN) => ask(daemon.address, path, { ...init, headers: { origin } });
    test('may look, and no other may', async () => {
        expect(outcome(await fromPage('/v1/pets'))).toEqual([200, ORIGIN]);
        expect(outcome(await fromPage('/v1/pets', {}, 'http://localhost:5174'))).toEqual([403, null]);
    });
    test('cannot record, delete or stop, even with the token that may', async () => {
        const body = JSON.stringify(eventV1('run', 'second'));
        const answers = [
            await fromPage('/v1/events', { method: 'POST', body }),
            await fromPage(`/v1/pets/${name}`, { method: 'DELETE' }),
            await fromPage('/v1/stop', { method: 'POST' }),
        ];
        expect(answers.map(outcome)).toEqual(Array(3).fill([403, ORIGIN]));
    });
    test("needs a token, for which the browser's cookie does not stand in", async () => {
        const signIn = await fetch(daemon.link, { redirect: 'manual' });
        const [cookie] = signIn.headers.get('set-cookie').split(';');
        const pets = `${daemon.address.url}/v1/pets`;
        expect((await fetch(pets, { headers: { cookie } })).status).toBe(200);
        const answer = await fetch(pets, { headers: { cookie, origin: ORIGIN } });
        expect(outcome(answer)).toEqual([401, ORIGIN]);
    });
    test('gets its preflight answered with no token, and with no leave to send cookies', async () => {
        const init = { method: 'OPTIONS', headers: { origin: ORIGIN } };
        const answer = await fetch(`${daemon.address.url}/v1/pets`, init);
        expect(outcome(answer)).toEqual([204, ORIGIN]);
        expect(answer.headers.has('access-control-allow-credentials')).toBe(false);
    });
});
