import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { sampleLog } from '@tidepet/test-support/logs';
import { createMemoryStore, openLog, verifyLog, writeLog } from '../index.js';

/** Verifies a log as if a newer release had written each event as `rewrite` gives it. */
async function verifyNewer(rewrite) {
  const log = { store: createMemoryStore(), name: 'pet' };
  const events = sampleLog(1, 2000);
  await writeLog({ ...log, codec: jsonCodec, events: [events] });
  const codec = { ...jsonCodec, decode: (bytes) => jsonCodec.decode(bytes).flatMap(rewrite) };
  const notices = [];
  const reader = await openLog({
    ...log,
    codecs: [codec],
    onWarning: ({ code }) => notices.push(code),
  });
  const spanCount = events.filter(({ type }) => type === 'span-ended').length;
  return { ...(await verifyLog(reader)), notices, spanCount };
}

test.each([
  ['type', (event) => [event, { type: 'dream' }]],
  ['channel', (event) => ({ ...event, span: { ...event.span, channel: 'dream' } })],
  ['outcome', (event) => ({ ...event, span: { ...event.span, outcome: 'dreamt' } })],
])('a newer %s is counted and named, and is no damage', async (_, rewrite) => {
  const result = await verifyNewer((event) =>
    event.type === 'span-ended' ? rewrite(event) : event,
  );
  expect(result.spanCount).toBeGreaterThan(0);
  expect(result).toMatchObject({
    problems: [],
    notices: ['newer-events'],
    newerEventCount: result.spanCount,
  });
});

test("a bucket's newer channel asks for an upgrade, and not a repair", async () => {
  const { problems } = await verifyNewer((event) => {
    return event.type === 'bucket'
      ? { ...event, bucket: { ...event.bucket, channel: 'dream' } }
      : event;
  });
  expect(problems).toMatchObject([{ code: 'log-too-new', remedy: 'Upgrade Tidepet.' }]);
});
