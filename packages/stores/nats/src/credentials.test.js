import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterEach, expect, jest, test } from '@jest/globals';
import { nkeys } from '@nats-io/transport-node';
import { describeNeeding, temporaryDirectory } from '@tidepet/test-support';
import { NatsServer } from '@tidepet/test-support/nats';
import { plugin } from './index.js';
const SECRET = 'hunter/2@:x';
const [provider] = plugin.stores;
const servers = [];
afterEach(async () => {
    jest.restoreAllMocks();
    await Promise.all(servers.splice(0).map((server) => server.kill()));
});
async function startServer(config) {
    servers.push(await NatsServer.prepare(temporaryDirectory(), { config }));
    return servers.at(-1).start();
}
function fileOf(text) {
    const path = join(temporaryDirectory(), 'secret');
    writeFileSync(path, text);
    return path;
}
/** `ok`, or the code of an error that is checked to hold no secret, however it is printed. */
async function tryWith(env, address) {
    jest.replaceProperty(process, 'env', env);
    const store = await provider.openStore(address);
    try {
        await store.create('pet', { formatVersion: 1, codec: 'json', logId: '5a'.repeat(16) });
        return 'ok';
    }
    catch (error) {
        expect(inspect(error, { depth: null })).not.toMatch(/hunter|SU[A-Z2-7]{56}/);
        return error.code;
    }
    finally {
        await store.close();
        jest.restoreAllMocks();
    }
}
describeNeeding(['nats-server'], 'signing in to NATS', () => {
    test('takes a user and password from the environment or the address', async () => {
        const { address } = await startServer(`authorization { user: ci, password: "${SECRET}" }`);
        const withUser = (user) => address.replace('//', `//${user}@`);
        expect(await tryWith({ NATS_USER: 'ci', NATS_PASSWORD: SECRET }, address)).toBe('ok');
        expect(await tryWith({}, withUser(`ci:${encodeURIComponent(SECRET)}`))).toBe('ok');
        expect(await tryWith({ NATS_TOKEN: 'other' }, withUser(`ci:${SECRET}`))).toBe('ok');
        expect(await tryWith({}, withUser('ci:hunter3'))).toBe('nats-denied');
        expect(await tryWith({}, address)).toBe('nats-denied');
    });
    test('takes a token, and ignores variables that are empty', async () => {
        const { address } = await startServer('authorization { token: hunter2 }');
        expect(await tryWith({ NATS_TOKEN: 'hunter2', NATS_CREDS: '' }, address)).toBe('ok');
        expect(await tryWith({ NATS_TOKEN: 'hunter3' }, address)).toBe('nats-denied');
    });
    test('takes a seed file or a credentials file, with either line ending and stray spaces', async () => {
        const user = nkeys.createUser();
        const seed = Buffer.from(user.getSeed()).toString();
        const { address } = await startServer(`authorization { users: [{ nkey: ${user.getPublicKey()} }] }`);
        const block = (name, text) => `-----BEGIN ${name}-----\n${text}\n------END ${name}------`;
        const creds = `${block('NATS USER JWT', 'a.b.c')}\n\n${block('USER NKEY SEED', seed)}`;
        expect(await tryWith({ NATS_NKEY: fileOf(`${seed}\r\n`) }, address)).toBe('ok');
        expect(await tryWith({ NATS_CREDS: fileOf(creds) }, address)).toBe('ok');
        expect(await tryWith({ NATS_CREDS: fileOf(creds.replaceAll('\n', ' \r\n ')) }, address)).toBe('ok');
        expect(await tryWith({ NATS_CREDS: creds }, address)).toBe('nats-bad-setting');
        expect(await tryWith({ NATS_CREDS: fileOf(SECRET) }, address)).toBe('nats-bad-setting');
    });
    test('needs only the permissions that the manual lists', async () => {
        const permissions = '{ publish: ["tidepet.*", "$JS.API.>"], subscribe: ["_INBOX.>"] }';
        const { address } = await startServer(`authorization { users: [{ user: ci, password: hunter2, permissions: ${permissions} }] }`);
        expect(await tryWith({ NATS_USER: 'ci', NATS_PASSWORD: 'hunter2' }, address)).toBe('ok');
    });
    test('says when a user may not use JetStream', async () => {
        const user = '{ user: ci, password: hunter2, permissions: { publish: "other.>" } }';
        const { address } = await startServer(`authorization { users: [${user}] }`);
        expect(await tryWith({ NATS_USER: 'ci', NATS_PASSWORD: 'hunter2' }, address)).toBe('nats-denied');
    });
});
describeNeeding(['nats-server', 'openssl'], 'TLS to NATS', () => {
    test('trusts the authority that is named, and no other', async () => {
        const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(temporaryDirectory(), name));
        const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test';
        const names = ['-addext', 'subjectAltName=IP:127.0.0.1'];
        const args = [...request.split(' '), ...names, '-keyout', key, '-out', cert];
        execFileSync('openssl', args, { stdio: 'ignore' });
        const secure = await startServer(`tls { cert_file: "${cert}", key_file: "${key}" }`);
        expect(await tryWith({ NATS_CA: cert }, secure.address)).toBe('ok');
        expect(await tryWith({}, secure.address)).toBe('nats-tls-failed');
        expect(await tryWith({ NATS_CA: cert }, (await startServer()).address)).toBe('nats-tls-failed');
    });
});
