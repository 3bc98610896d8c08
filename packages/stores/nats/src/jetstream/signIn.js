import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { credsAuthenticator, nkeyAuthenticator, } from '@nats-io/transport-node';
import { natsError } from '../errors.js';
const NKEY_SEED = /\bSU[A-Z2-7]{56}\b/;
/** The path is never shown, since people put the secret itself in its place by mistake. */
async function readText(path, kind) {
    try {
        const lines = (await readFile(path, 'utf8')).split(/\r\n?|\n/);
        // A secret that was pasted into a CI setting often gains spaces.
        return lines.map((line) => line.trim()).join('\n');
    }
    catch {
        const check = `The ${kind} file cannot be read. Give its path, and not its contents.`;
        throw natsError('nats-bad-setting', check);
    }
}
function checked(authenticator, kind) {
    try {
        authenticator('a trial nonce');
        return authenticator;
    }
    catch {
        throw natsError('nats-bad-setting', `The ${kind} file holds no valid credentials.`);
    }
}
async function identityOf(credentials) {
    const { credsFile, nkeyFile, user, password, token } = credentials;
    if (credsFile !== undefined) {
        const creds = Buffer.from(`${await readText(credsFile, 'NATS_CREDS')}\n`);
        return { authenticator: checked(credsAuthenticator(creds), 'NATS_CREDS') };
    }
    if (nkeyFile !== undefined) {
        const [seed = 'none'] = NKEY_SEED.exec(await readText(nkeyFile, 'NATS_NKEY')) ?? [];
        return { authenticator: checked(nkeyAuthenticator(Buffer.from(seed)), 'NATS_NKEY') };
    }
    if (user !== undefined)
        return { user, pass: password };
    return token === undefined ? {} : { token };
}
async function tlsOf(credentials, server) {
    const { caFile, certFile, keyFile } = credentials;
    if (!server.offersTls) {
        if (!caFile && !certFile && !keyFile)
            return {};
        throw natsError('nats-tls-failed', 'The server does not offer TLS.');
    }
    const { host } = server;
    const tls = {
        // Left to itself, the client checks the certificate of an IP address against `localhost`.
        ...(isIP(host) ? { host } : { servername: host }),
        ca: caFile && (await readText(caFile, 'NATS_CA')),
        cert: certFile && (await readText(certFile, 'NATS_CERT')),
        key: keyFile && (await readText(keyFile, 'NATS_KEY')),
    };
    return { tls };
}
/** Files are read for each connection, so that a daemon picks up renewed credentials. */
export async function signInOptions(credentials, server) {
    return { ...(await identityOf(credentials)), ...(await tlsOf(credentials, server)) };
}
