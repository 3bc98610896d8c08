import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const RECORDING_PATH = /^\/v1\/(?:hooks|traces|logs)\b/;
const PASSED_HEADERS = [
  'authorization',
  'content-type',
  'content-encoding',
  'tidepet-process',
  'tidepet-pane',
];

export interface Address {
  readonly url: string;
  readonly token: string;
}

export interface Tee {
  readonly daemonUrl: string;
  readonly url: string;
  close(): void;
}

export function addressIn(folder: string): Address {
  return JSON.parse(readFileSync(`${folder}/daemon.json`, 'utf8')) as Address;
}

function forward(request: IncomingMessage, body: Buffer, { url }: Address): Promise<Response> {
  const passed = Object.entries(request.headers).filter(([name]) => PASSED_HEADERS.includes(name));
  const headers = Object.fromEntries(passed);
  const init = { method: request.method, headers, ...(body.length > 0 && { body }) };
  return fetch(url + request.url, init as RequestInit);
}

/**
 * Takes the place of one folder's daemon, and sends what is recorded there to another's as well.
 * The two must have the same token.
 */
export async function startTee(folder: string, otherFolder: string): Promise<Tee> {
  const [own, other] = [addressIn(folder), addressIn(otherFolder)];
  async function pass(request: IncomingMessage): Promise<Response> {
    const body = await buffer(request);
    const copy = RECORDING_PATH.test(request.url ?? '') && forward(request, body, other);
    return (await Promise.all([forward(request, body, own), copy]))[0];
  }
  const server = createServer((request, response) => {
    pass(request)
      .then(async (answer) => {
        response.writeHead(answer.status, {
          'content-type': answer.headers.get('content-type') ?? '',
        });
        response.end(Buffer.from(await answer.arrayBuffer()));
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  writeFileSync(`${folder}/daemon.json`, JSON.stringify({ ...own, url }));
  function close(): void {
    writeFileSync(`${folder}/daemon.json`, JSON.stringify(own));
    server.close();
  }
  return { daemonUrl: own.url, url, close };
}
