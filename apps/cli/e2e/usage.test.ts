import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Machine } from '@tidepet/test-support/daemon';

const PRICES = { 'acme-private': { input: 2, output: 10 } };
const COUNTS = { input_tokens: 1_000_000, output_tokens: 100_000 };
const REPLY = {
  type: 'assistant',
  session_id: 'one',
  message: { id: 'a', model: 'acme-private', content: [{ type: 'text' }], usage: COUNTS },
};
const attributes = {
  'gen_ai.request.model': 'acme-private',
  'gen_ai.usage.input_tokens': COUNTS.input_tokens,
  'gen_ai.usage.output_tokens': COUNTS.output_tokens,
};

function machineWith(config) {
  const machine = new Machine();
  writeFileSync(join(machine.home, 'tidepet.config.json'), JSON.stringify(config));
  writeFileSync(join(machine.home, 'stream.jsonl'), `${JSON.stringify(REPLY)}\n`);
  return machine;
}

/** The usage of a file, of a run, and of a daemon's folder of two pets. */
async function usagesWith(config) {
  const machine = machineWith(config);
  await machine.run(['run', '--out', 'log', '--', 'cat', 'stream.jsonl']);
  const daemon = await machine.startDaemon();
  const spans = ['a', 'b'].map((traceId) => ({ traceId, spanId: 'c', name: 'chat', attributes }));
  await daemon.post('/v1/traces', { resourceSpans: [{ scopeSpans: [{ spans }] }] });
  await daemon.end();
  const inputs = ['stream.jsonl', 'log', machine.directory];
  return Promise.all(inputs.map(async (input) => (await machine.json('info', input)).usage));
}

test("the config file's prices reach a file, run and the daemon", async () => {
  const priced = { costUsd: 3, costSource: 'estimated', models: ['other'] };
  expect(await usagesWith({ prices: PRICES })).toMatchObject([priced, priced, { costUsd: 6 }]);
});

test('one setting stores no usage in any of them', async () => {
  expect(await usagesWith({ usage: false })).toEqual([null, null, null]);
});

test('a price that is no number is refused', async () => {
  const machine = machineWith({ prices: { mine: { input: '2', output: 10 } } });
  const { code, stderr } = await machine.run([
    'info',
    'stream.jsonl',
    '--config',
    'tidepet.config.json',
  ]);
  expect([code === 0, stderr]).toEqual([false, expect.stringContaining('prices must give')]);
});
