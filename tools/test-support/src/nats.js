import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
export { eventually } from './eventually.js';
const HOST = '127.0.0.1';
/** Below the ports that the system hands out, so that a stopped server gets its port back. */
const PORT_RANGE = [10000, 32000];
const CLUSTER_SIZE = 3;
const givenPorts = new Set();
async function freePort() {
    for (;;) {
        const port = randomInt(...PORT_RANGE);
        if (givenPorts.has(port))
            continue;
        givenPorts.add(port);
        const server = createServer().listen(port, HOST);
        const isFree = await once(server, 'listening').then(Boolean, () => false);
        if (!isFree)
            continue;
        await once(server.close(), 'close');
        return port;
    }
}
/** A real nats-server on loopback. It keeps its port and its data across restarts. */
export class NatsServer {
    name;
    port;
    address;
    #args;
    #child;
    /** A server that has its address, and is not yet running. */
    static async prepare(directory, options = {}) {
        return new NatsServer(directory, await freePort(), options);
    }
    constructor(directory, port, options) {
        const { name = 'nats', jetStream = true, config = '' } = options;
        this.name = name;
        this.port = port;
        this.address = `nats://${HOST}:${port}`;
        const configPath = join(directory, 'nats.conf');
        mkdirSync(directory, { recursive: true });
        writeFileSync(configPath, `server_name: ${name}\nlisten: "${HOST}:${port}"\n${config}\n`);
        this.#args = ['-c', configPath, ...(jetStream ? ['-js', '-sd', directory] : [])];
    }
    async start() {
        // Debian installs it outside an ordinary user's PATH.
        const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
        const child = spawn('nats-server', this.#args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
        this.#child = child;
        let log = '';
        await new Promise((resolve, reject) => {
            child.stderr.on('data', (chunk) => {
                log = (log + chunk).slice(-10000);
                if (log.includes('Server is ready'))
                    resolve();
            });
            child.on('error', reject).on('close', () => reject(new Error(`nats-server ended:\n${log}`)));
        });
        return this;
    }
    /** Ends it at once, as a crash would. */
    kill() {
        return this.stop('SIGKILL');
    }
    async stop(signal = 'SIGINT') {
        const child = this.#child;
        this.#child = undefined;
        if (child?.kill(signal))
            await once(child, 'close');
    }
    /** It keeps its sockets and says nothing, as a hung machine does. */
    freeze() {
        this.#child?.kill('SIGSTOP');
    }
    thaw() {
        this.#child?.kill('SIGCONT');
    }
    /** Looks at JetStream, or changes it, as an operator would. */
    async manage(action) {
        const connection = await connect({ servers: this.address, reconnect: false });
        try {
            return await action(await jetstreamManager(connection, { checkAPI: false }));
        }
        finally {
            await connection.close();
        }
    }
}
/** Three running servers. They may still be electing a leader. */
export async function startNatsCluster(directory) {
    const ports = await Promise.all(Array.from({ length: CLUSTER_SIZE }, freePort));
    const routes = ports.map((port) => `"nats-route://${HOST}:${port}"`).join(', ');
    const starting = ports.map(async (port, index) => {
        const name = `node-${index}`;
        const config = `cluster { name: fleet, listen: "${HOST}:${port}", routes: [${routes}] }`;
        return (await NatsServer.prepare(join(directory, name), { name, config })).start();
    });
    return Promise.all(starting);
}
