import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { request, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import type { PetStatus } from '@tidepet/server';

/** An undefined value leaves that header out. */
type Headers = Readonly<Record<string, string | undefined>>;

interface Call {
  readonly method?: string;
  readonly headers?: Headers;
  readonly body?: string | Uint8Array | undefined;
}

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
  /** Undefined unless it is JSON. */
  readonly json: unknown;
}

export interface StreamEvent {
  readonly event: string;
  readonly id: string | undefined;
  readonly data: unknown;
}

async function* eventsOf(response: IncomingMessage): AsyncGenerator<StreamEvent, void> {
  const fields = new Map<string, string>();
  try {
    for await (const line of createInterface({ input: response })) {
      const [, name, value = ''] = /^(\w+): (.*)$/.exec(line) ?? [];
      if (name !== undefined) fields.set(name, value);
      const data = fields.get('data');
      if (line !== '' || data === undefined) continue;
      yield { event: fields.get('event') ?? '', id: fields.get('id'), data: JSON.parse(data) };
      fields.clear();
    }
  } finally {
    response.destroy();
  }
}

/** A process of `tidepet daemon` or `tidepet ui`, as its clients see it. */
export class Served {
  readonly url: string;
  readonly token: string;
  readonly #child: ChildProcess;

  constructor(child: ChildProcess, url: string, token: string) {
    this.#child = child;
    this.url = url;
    this.token = token;
  }

  /** Resolves once the answer begins, and reads none of it. */
  open(path: string, { method = 'GET', headers, body }: Call = {}): Promise<IncomingMessage> {
    const all = Object.entries({ Authorization: `Bearer ${this.token}`, ...headers });
    const given = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    return new Promise((resolve, reject) => {
      const options = { method, path, headers: { Connection: 'keep-alive', ...given } };
      request(this.url, options, resolve).on('error', reject).end(body);
    });
  }

  async ask(path: string, call?: Call): Promise<Answer> {
    const response = await this.open(path, call);
    const { statusCode: status = 0, headers } = response;
    const text = String(await buffer(response));
    const isJson = headers['content-type']?.startsWith('application/json');
    return { status, headers, text, json: isJson ? JSON.parse(text) : undefined };
  }

  /** Text and bytes are sent as they are, and anything else as JSON. */
  post(path: string, value: unknown, headers?: Headers): Promise<Answer> {
    const isRaw = typeof value === 'string' || ArrayBuffer.isView(value);
    const body = isRaw ? (value as string | Uint8Array) : JSON.stringify(value);
    return this.ask(path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body,
    });
  }

  async stream(path: string, headers: Headers = {}): Promise<AsyncGenerator<StreamEvent, void>> {
    return eventsOf(await this.open(path, { headers }));
  }

  async pets(): Promise<PetStatus[]> {
    return ((await this.ask('/v1/pets')).json as { pets: PetStatus[] }).pets;
  }

  signal(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  /** Gives its exit code. */
  async end(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (this.#child.kill(signal)) await once(this.#child, 'exit');
    return this.#child.exitCode;
  }
}
