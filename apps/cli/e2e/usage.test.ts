import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

const FOUND_FILE = 'tidepet.config.json';
const USER_FILE = 'config/tidepet/config.json';

function writeConfig(machine, file, config) {
  const path = join(machine.home, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(config));
}

function machineWith(config, file = FOUND_FILE) {
  const machine = new Machine();
  writeConfig(machine, file, config);
  writeFileSync(join(machine.home, 'stream.jsonl'), `${JSON.stringify(REPLY)}\n`);
  return machine;
}

/** The usage of a file, of a run, and of a daemon's folder of two pets. */
async function usagesWith(config, file) {
  const machine = machineWith(config, file);
  await machine.run(['run', '--out', 'log', '--', 'cat', 'stream.jsonl']);
  const daemon = await machine.startDaemon();
  const spans = ['a', 'b'].map((traceId) => ({ traceId, spanId: 'c', name: 'chat', attributes }));
  await daemon.post('/v1/traces', { resourceSpans: [{ scopeSpans: [{ spans }] }] });
  await daemon.end();
  const inputs = ['stream.jsonl', 'log', machine.directory];
  return Promise.all(inputs.map(async (input) => (await machine.json('info', input)).usage));
}

test("the user's own prices reach a file, run and the daemon", async () => {
  const priced = { costUsd: 3, costSource: 'estimated', models: ['other'] };
  expect(await usagesWith({ prices: PRICES }, USER_FILE)).toMatchObject([
    priced,
    priced,
    { costUsd: 6 },
  ]);
});

test('one setting stores no usage in any of them', async () => {
  expect(await usagesWith({ usage: false })).toEqual([null, null, null]);
});

const FREE = { 'claude-sonnet-4-5': { input: 0, output: 0 } };

function machineWithKnownModel(config) {
  const machine = machineWith(config);
  const reply = { ...REPLY, message: { ...REPLY.message, model: 'claude-sonnet-4-5' } };
  writeFileSync(join(machine.home, 'stream.jsonl'), `${JSON.stringify(reply)}\n`);
  return machine;
}

test.concurrent.each([
  { prices: FREE },
  { usage: false },
  { follow: false },
  { codec: 'missing' },
  { plugins: ['./missing.mjs'] },
])('a file that was only found does not lift a guard with %j', async (config) => {
  const agent = ['sh', '-c', 'cat stream.jsonl; exec sleep 30'];
  const args = ['run', '--out', 'log', '--max-cost', '1', '--', ...agent];
  const { code, stderr } = await machineWithKnownModel(config).run(args);
  expect([code, stderr]).toEqual([124, expect.stringContaining('was not asked for')]);
});

test("a found file's prices are shown, and reach neither a gate nor a log", async () => {
  const machine = machineWithKnownModel({ prices: FREE });
  const costOf = async (...args) => (await machine.json('info', ...args)).usage.costUsd;
  await machine.run(['import', 'stream.jsonl', '--out', 'log']);
  expect(await costOf('stream.jsonl')).toBe(0);
  expect(await costOf('stream.jsonl', '--fail-on', 'errors')).toBeGreaterThan(1);
  expect(await costOf('log')).toBeGreaterThan(1);
});

test("--config outranks the user's file, which outranks a found one", async () => {
  const priced = (input) => ({ prices: { 'acme-private': { input, output: 0 } } });
  const machine = machineWith(priced(1));
  writeConfig(machine, '.config/tidepet/config.json', priced(2));
  writeConfig(machine, 'asked.json', priced(3));
  writeConfig(machine, 'other.json', { prices: FREE });
  // It would lead into the working folder, so the file in the home folder serves.
  machine.env.XDG_CONFIG_HOME = 'config';
  writeConfig(machine, USER_FILE, priced(4));
  const costWith = async (...args) =>
    (await machine.json('info', 'stream.jsonl', ...args)).usage.costUsd;
  expect(await costWith()).toBe(2);
  expect(await costWith('--config', 'asked.json')).toBe(3);
  expect(await costWith('--config', 'other.json')).toBe(2);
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
