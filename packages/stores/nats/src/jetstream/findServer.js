import { createConnection } from 'node:net';
import { natsError } from '../errors.js';
const GREETING_TIMEOUT_MS = 3000;
const MAX_GREETING_BYTES = 1024 * 1024;
const OFFERS_TLS = /"tls_(required|available)": ?true/;
const REASONS = {
    ECONNREFUSED: 'The connection was refused.',
    ENOTFOUND: 'The host is not known.',
};
function greetingOf(server, socket) {
    return new Promise((resolve, reject) => {
        const fail = (check) => reject(natsError('nats-unavailable', check));
        let greeting = '';
        socket.on('data', (chunk) => {
            greeting += chunk.toString('latin1');
            const isNats = 'INFO'.startsWith(greeting.slice(0, 4)) && greeting.length < MAX_GREETING_BYTES;
            if (!isNats)
                fail('What answered is not a NATS server.');
            else if (greeting.includes('\n'))
                resolve({ ...server, offersTls: OFFERS_TLS.test(greeting) });
        });
        socket.on('error', ({ code = 'an error' }) => {
            fail(REASONS[code] ?? `The connection failed with ${code}.`);
        });
        socket.on('close', () => fail('The connection was closed.'));
        // A process that was starved of time reads what has arrived before it gives up.
        socket.setTimeout(GREETING_TIMEOUT_MS, () => {
            setImmediate(fail, `No server answered in ${GREETING_TIMEOUT_MS / 1000} seconds.`);
        });
    });
}
/**
 * The first of these servers to greet us. The client cannot cancel a connection to a host that
 * stays silent, and its socket would keep a finished job alive, so it is only given one that talks.
 */
export async function findServer(servers, signal) {
    signal.throwIfAborted();
    const trials = servers.map((server) => ({ server, socket: createConnection(server) }));
    const hangUp = () => trials.forEach(({ socket }) => socket.destroy());
    signal.addEventListener('abort', hangUp);
    try {
        return await Promise.any(trials.map(({ server, socket }) => greetingOf(server, socket)));
    }
    catch (error) {
        throw error.errors[0];
    }
    finally {
        signal.removeEventListener('abort', hangUp);
        hangUp();
    }
}
