import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { environmentText } from '../daemon/environment.js';
import { otlpTarget } from './otlpTarget.js';
import { postTraces } from './postTraces.js';

const DAEMON = { url: 'http://127.0.0.1:24318', token: 'f00d'.repeat(16), pid: 1 };
const PRINTED = Object.fromEntries(
  [...environmentText(DAEMON, [], 'plain').matchAll(/^(\w+)=(.*)$/gm)].map(([, ...pair]) => pair),
);

/** Pushes to a server that gives these answers in turn, and then takes the trace. */
async function push(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const count = requests.push({ body: await text(request), atEpochMs: Date.now() });
    if (count > answers.length) response.end('{}');
    else answers[count - 1](response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const target = otlpTarget(`http://127.0.0.1:${server.address().port}`, {});
  await postTraces(target, '{"a":1}').finally(() => server.close());
  return requests;
}

test('a request is sent again after its connection drops, before the answer or during it', async () => {
  const requests = await push(
    (response) => response.destroy(),
    (response) => response.write('{', () => response.destroy()),
  );
  expect(requests.map(({ body }) => body)).toEqual(Array(3).fill('{"a":1}'));
});

test('a Retry-After that is a date is waited for', async () => {
  let date;
  const [, second] = await push((response) => {
    date = new Date(Date.now() + 2000).toUTCString();
    response.writeHead(503, { 'Retry-After': date }).end();
  });
  // A timer may fire a little early by the wall clock.
  expect(second.atEpochMs).toBeGreaterThan(Date.parse(date) - 100);
});

test('a refusal is final, and so is the fourth busy answer', async () => {
  const answer = (status) => (response) => response.writeHead(status, { 'Retry-After': 0 }).end();
  await expect(push(answer(400))).rejects.toMatchObject({ code: 'otlp-refused' });
  await expect(push(...Array(4).fill(answer(429)))).rejects.toMatchObject({ code: 'otlp-refused' });
});

test("the daemon's token goes to the daemon, and to no other address", () => {
  const sent = (url, env?) => otlpTarget(url, { ...PRINTED, ...env }).headers.get('authorization');
  expect(sent(DAEMON.url)).toBe(`Bearer ${DAEMON.token}`);
  expect(sent('http://localhost:24318/v1/traces')).toBe(`Bearer ${DAEMON.token}`);
  expect(sent('http://127.0.0.1:4318')).toBeNull();
  const own = { OTEL_EXPORTER_OTLP_HEADERS: 'Authorization=Basic%20own' };
  expect(sent('http://127.0.0.1:4318', own)).toBe('Basic own');
});

test.each(['TRACES', 'LOGS', 'METRICS'])('--print-env replaces the variables for %s', (signal) => {
  expect(PRINTED).toMatchObject({
    [`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`]: `${DAEMON.url}/v1/${signal.toLowerCase()}`,
    [`OTEL_EXPORTER_OTLP_${signal}_PROTOCOL`]: 'http/protobuf',
    [`OTEL_EXPORTER_OTLP_${signal}_HEADERS`]: `Authorization=Bearer%20${DAEMON.token}`,
  });
});
