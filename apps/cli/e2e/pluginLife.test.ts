import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT, runTidepet, temporaryDirectory } from '@tidepet/test-support';

const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const AGENT = ['--', 'cat', FIXTURE];
const FILES = {
  // Its timer would keep any command alive.
  'diary.mjs': `import { appendFileSync } from 'node:fs';
    export default async ({ name = 'plain' }) => {
      setInterval(() => {}, 1000);
      return { name, apiVersion: 1, close: async () => appendFileSync('closed', name + ' ') };
    };`,
  'down.mjs': "export default async () => { throw new Error('KMS is down'); };",
  'hangs.mjs':
    "export default { name: 'hangs', apiVersion: 1, close: () => new Promise(() => {}) };",
};

function project(config = {}) {
  const cwd = temporaryDirectory();
  const files = { ...FILES, 'tidepet.config.json': JSON.stringify(config) };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return {
    run: (...args) => runTidepet(args, { cwd }),
    has: (name) => existsSync(join(cwd, name)),
    closed: () => readFileSync(join(cwd, 'closed'), 'utf8'),
  };
}

const ASKED = ['--config', 'tidepet.config.json'];
const DOWN = ['--plugin', './down.mjs'];

test.each([
  [0, ['info', FIXTURE]],
  [1, ['info', 'missing.jsonl']],
  [0, ['run', '--out', 'log', ...AGENT]],
])('each plugin gets its options, and is closed once: %d, %j', async (exitCode, args) => {
  const plugins = ['one', 'two'].map((name) => ['./diary.mjs', { name }]);
  const { run, closed } = project({ plugins });
  const { code } = await run(...ASKED, '--plugin', './diary.mjs', ...args);
  expect([code, closed()]).toEqual([exitCode, 'two one ']);
});

test('a close that hangs is given up, and the others still close', async () => {
  const { run, closed } = project({ plugins: ['./diary.mjs', './hangs.mjs'] });
  const { code, stderr } = await run(...ASKED, 'plugins');
  expect([code, closed()]).toEqual([0, 'plain ']);
  expect(stderr).toMatch(/hangs did not close/);
});

test('options that nothing would read are refused', async () => {
  const { run } = project({ plugins: [['./hangs.mjs', { keyId: 'ci' }]] });
  expect(await run(...ASKED, 'plugins')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('takes none'),
  });
});

test('a detached daemon tells of a plugin that failed, and closes the others', async () => {
  const { run, has, closed } = project();
  const flags = ['--dir', 'home', '--port', '0', '--plugin', './diary.mjs', ...DOWN];
  const started = await run('daemon', '--detach', ...flags);
  await run('stop', '--dir', 'home');
  expect(started).toMatchObject({ code: 0, stderr: expect.stringContaining('KMS is down') });
  while (!has('closed') || closed() === '') await new Promise((done) => setTimeout(done, 50));
  expect(closed()).toBe('plain ');
});

test('a plugin that fails costs a plain log nothing, and its own cause is named', async () => {
  const { run } = project();
  const { stderr } = await run(...DOWN, 'run', '--out', 'log', ...AGENT);
  expect(stderr).toMatch(/KMS is down.*not even a guard/s);
  expect(stderr).not.toContain('Give the path');
  const info = await run(...DOWN, 'info', 'log', '--json', '--fail-on', 'empty');
  expect([info.code, JSON.parse(info.stdout).toolCalls]).toEqual([0, 3]);
});

test("no gate passes an agent's file that the failed plugin might have read otherwise", async () => {
  const { code, stderr } = await project().run(...DOWN, 'info', FIXTURE, '--fail-on', 'empty');
  expect([code, stderr]).toEqual([1, expect.stringContaining('cannot be judged')]);
});

test.each([
  ['asked for', ASKED],
  ['only found', []],
])("the default never stands in for a failed plugin's codec: a file %s", async (_, flags) => {
  const { run, has } = project({ codec: 'sealed' });
  const { code, stderr } = await run(...flags, ...DOWN, 'run', '--out', 'log', ...AGENT);
  expect([code, has('log')]).toEqual([0, false]);
  expect(stderr).toMatch(/No codec is named "sealed".*KMS is down/s);
});
