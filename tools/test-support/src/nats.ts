import { spawn, type ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { jetstreamManager, type JetStreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';

export { eventually } from './eventually.js';

const HOST = '127.0.0.1';
/** Below the ports that the system hands out, so that a stopped server gets its port back. */
const PORT_RANGE = [10_000, 32_000] as const;
const CLUSTER_SIZE = 3;

const givenPorts = new Set<number>();

async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(...PORT_RANGE);
    if (givenPorts.has(port)) continue;
    givenPorts.add(port);
    const server = createServer().listen(port, HOST);
    const isFree = await once(server, 'listening').then(Boolean, () => false);
    if (!isFree) continue;
    await once(server.close(), 'close');
    return port;
  }
}

interface ServerOptions {
  readonly name?: string;
  readonly jetStream?: boolean;
  /** More lines for its configuration file. */
  readonly config?: string;
}

/** A real nats-server on loopback. It keeps its port and its data across restarts. */
export class NatsServer {
  readonly name: string;
  readonly port: number;
  readonly address: string;
  readonly directory: string;
  readonly #args: string[];
  #child: ChildProcess | undefined;

  /** A server that has its address, and is not yet running. */
  static async prepare(directory: string, options: ServerOptions = {}): Promise<NatsServer> {
    return new NatsServer(directory, await freePort(), options);
  }

  private constructor(directory: string, port: number, options: ServerOptions) {
    const { name = 'nats', jetStream = true, config = '' } = options;
    this.name = name;
    this.port = port;
    this.directory = directory;
    this.address = `nats://${HOST}:${port}`;
    const configPath = join(directory, 'nats.conf');
    mkdirSync(directory, { recursive: true });
    writeFileSync(configPath, `server_name: ${name}\nlisten: "${HOST}:${port}"\n${config}\n`);
    this.#args = ['-c', configPath, ...(jetStream ? ['-js', '-sd', directory] : [])];
  }

  async start(): Promise<this> {
    // Debian installs it outside an ordinary user's PATH.
    const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) };
    const child = spawn('nats-server', this.#args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#child = child;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.on('data', (chunk) => {
        log = (log + chunk).slice(-10_000);
        if (log.includes('Server is ready')) resolve();
      });
      child.on('error', reject).on('close', () => reject(new Error(`nats-server ended:\n${log}`)));
    });
    // Otherwise a crash would show only as a refused connection.
    child.on('close', () => {
      if (this.#child === child) console.error(`nats-server ended by itself:\n${log}`);
    });
    return this;
  }

  /** Ends it at once, as a crash would. */
  kill(): Promise<void> {
    return this.stop('SIGKILL');
  }

  async stop(signal: NodeJS.Signals = 'SIGINT'): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill(signal)) await once(child, 'close');
  }

  /** It keeps its sockets and says nothing, as a hung machine does. */
  freeze(): void {
    this.#child?.kill('SIGSTOP');
  }

  thaw(): void {
    this.#child?.kill('SIGCONT');
  }

  /** Listens to every subject. The function that it gives stops that, and gives all that was sent. */
  async overhear(): Promise<() => Promise<string>> {
    const connection = await connect({ servers: this.address, reconnect: false });
    let heard = '';
    connection.subscribe('>', {
      callback: (_, { subject, headers, data }) => {
        heard += `${subject} ${String(headers)} ${Buffer.from(data).toString('latin1')}\n`;
      },
    });
    await connection.flush();
    return () => connection.drain().then(() => heard);
  }

  /** Looks at JetStream, or changes it, as an operator would. */
  async manage<Result>(action: (manager: JetStreamManager) => Promise<Result>): Promise<Result> {
    const connection = await connect({ servers: this.address, reconnect: false });
    try {
      return await action(await jetstreamManager(connection, { checkAPI: false }));
    } finally {
      await connection.close();
    }
  }
}

/** Three running servers. They may still be electing a leader. */
export async function startNatsCluster(directory: string): Promise<NatsServer[]> {
  const ports = await Promise.all(Array.from({ length: CLUSTER_SIZE }, freePort));
  const routes = ports.map((port) => `"nats-route://${HOST}:${port}"`).join(', ');
  const starting = ports.map(async (port, index) => {
    const name = `node-${index}`;
    const config = `cluster { name: fleet, listen: "${HOST}:${port}", routes: [${routes}] }`;
    return (await NatsServer.prepare(join(directory, name), { name, config })).start();
  });
  return Promise.all(starting);
}
