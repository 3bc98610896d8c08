import { createHook } from 'node:async_hooks';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { BodyReader, MAX_BODY_BYTES } from './bodyReader.js';

const request = (bytes, headers = {}) => Object.assign(Readable.from([bytes]), { headers });

test('large bodies cannot take the room of small ones', async () => {
  const reader = new BodyReader();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const quarter = Buffer.alloc(MAX_BODY_BYTES - 8 * 1024);
  const large = [1, 2, 3, 4].map(() => reader.with(request(quarter), MAX_BODY_BYTES, () => held));
  const outcomes = Promise.allSettled(large);
  await new Promise(setImmediate);
  const small = reader.with(request(Buffer.from('{}')), MAX_BODY_BYTES, async () => 'served');
  await expect(small.finally(release)).resolves.toBe('served');
  expect((await outcomes).map(({ reason }) => reason?.code).filter(Boolean)).toEqual([
    'server-busy',
  ]);
});

test('large bodies are expanded one at a time', async () => {
  const reader = new BodyReader();
  const body = gzipSync(Buffer.alloc(1e6));
  let begunCount = 0;
  const hook = createHook({
    init: (_, type) => void (begunCount += Number(type === 'ZLIB')),
  }).enable();
  const send = () =>
    reader.with(
      request(body, { 'content-encoding': 'gzip' }),
      MAX_BODY_BYTES,
      async () => begunCount,
    );
  const begunAtEachEnd = await Promise.all(Array.from({ length: 8 }, send)).finally(() =>
    hook.disable(),
  );
  expect(new Set(begunAtEachEnd).size).toBeGreaterThanOrEqual(6);
});
