import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { Subject } from 'rxjs';
import { WebSocket } from 'ws';
import { startServer } from './startServer.js';

const ALLOWED = 'http://localhost:5173';
const changes$ = new Subject();
const pet = { name: 'pet', state: 'idle' };
let server;

beforeAll(async () => {
  server = await startServer({
    ...{ host: '127.0.0.1', ports: [0], token: 'token', allowedOrigins: [ALLOWED] },
    ...{ codecs: [protobufCodec], wireCodec: protobufCodec },
    pets: { changes$, list: () => [pet], get: () => pet },
    ingest: {
      sources: [{ name: 'event-v1' }],
      record: async (_, records) => ({ pets: [], skipped: records.length, rejected: [] }),
    },
  });
});
afterAll(() => server.close());

function connect(protocols, options) {
  return new WebSocket(`${server.url}/v1/pets/stream`, protocols, options);
}

test('a WebSocket carries the events of a stream, which is let go when it closes', async () => {
  const socket = connect(['tidepet', 'bearer.token'], { origin: ALLOWED });
  let text = '';
  socket.on('message', (data) => (text += data));
  while (!text.includes('event: pets\ndata: {"pets":[{"name":"pet"')) await once(socket, 'message');
  changes$.next('pet');
  while (!text.includes('event: changes')) await once(socket, 'message');
  expect(socket.protocol).toBe('tidepet');
  socket.close(1000);
  expect((await once(socket, 'close'))[0]).toBe(1000);
  while (changes$.observed) await new Promise((resolve) => setTimeout(resolve, 20));
});

test.each([
  ['no token', [], ALLOWED, 401],
  ['a wrong token', ['tidepet', 'bearer.other'], ALLOWED, 401],
  ['a foreign origin', ['tidepet', 'bearer.token'], 'http://localhost:5174', 403],
])('a WebSocket with %s is refused', async (_, protocols, origin, status) => {
  const [error] = await once(connect(protocols, { origin }), 'error');
  expect(error.message).toContain(String(status));
});

test('a request that offers HTTP/2 keeps its body', async () => {
  const headers = { Authorization: 'Bearer token', Connection: 'Upgrade', Upgrade: 'h2c' };
  const sent = request(`${server.url}/v1/events?run=a`, { method: 'POST', headers }).end('{}');
  const [response] = await once(sent, 'response');
  expect(JSON.parse((await response.toArray()).join('')).skipped).toBe(1);
});
