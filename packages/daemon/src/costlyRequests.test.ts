import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { startDaemon } from './startDaemon.js';

const list = (count, item = '{}') => `[${`${item},`.repeat(count)}${item}]`;
const directory = temporaryDirectory();
const readRecords = [];
let daemon;
let onRead = () => undefined;

/** Each record holds the thread for a while, as a long batch of spans does. */
const slowSource = {
  name: 'slow',
  recognises: () => false,
  createReader: () => ({
    read(record) {
      readRecords.push(record);
      onRead();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
      return true;
    },
  }),
};

function post(path, body, type = 'application/json') {
  const { url, token } = daemon.address;
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': type,
    'content-encoding': 'gzip',
  };
  return fetch(url + path, { method: 'POST', headers, body: gzipSync(body) });
}

describe('a daemon', () => {
  beforeAll(async () => {
    const plugins = [{ name: 'slow', apiVersion: 1, sources: [slowSource] }];
    daemon = await startDaemon({ directory, port: 0, follow: false, plugins });
  });
  afterAll(() => daemon.stop());

  test.each([
    ['/v1/events', 'too many values', () => `{"tape":${list(1.4e6)}}`],
    ['/v1/hooks/claude', 'too many values', () => `{"tape":${list(1.4e6)}}`],
    ['/v1/sources/slow?run=a', 'too many values', () => `"\n${list(1.4e6)}`],
    ['/v1/events', '200000 lines', () => `${'\n'.repeat(200_000)}{}\n{}`],
    ['/v1/traces', 'too many values', () => `{"resourceSpans":${list(1.4e6)}}`],
    ['/v1/traces', '200000 items', () => `{"resourceSpans":${list(200_000)}}`],
    [
      '/v1/logs',
      '200000 items',
      () => `{"resourceLogs":[{"scopeLogs":[{"logRecords":${list(200_000)}}]}]}`,
    ],
  ])('%s answers 413: %s', async (path, cause, make) => {
    const answer = await post(path, make());
    expect([answer.status, await answer.text()]).toEqual([413, expect.stringContaining(cause)]);
  });

  test('empty OTLP entries in protobuf get 413', async () => {
    const body = Buffer.alloc(2e6, Buffer.from([0x0a, 0]));
    expect((await post('/v1/traces', body, 'application/x-protobuf')).status).toBe(413);
  });

  test('a request of little but invalid spans is refused whole', async () => {
    const answer = await post(
      '/v1/traces',
      `{"resourceSpans":[{"scopeSpans":[{"spans":${list(10_000)}}]}]}`,
    );
    expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining('10,000')]);
  });

  test('another client is served in the middle of a long request', async () => {
    const hasBegun = new Promise((resolve) => (onRead = resolve));
    const long = post('/v1/sources/slow?run=long', list(29, '"long"'));
    await hasBegun;
    expect((await fetch(`${daemon.address.url}/health`)).status).toBe(200);
    expect(readRecords.length).toBeLessThan(30);
    expect((await long).status).toBe(200);
    expect(readRecords).toHaveLength(30);
  });
});
