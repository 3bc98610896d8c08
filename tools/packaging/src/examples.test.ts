import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { ROOT } from '@tidepet/test-support';
import { folderInProject, INSTALLED_COMMAND, succeed, typeCheck } from './project.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

let folder;

beforeAll(() => {
  folder = folderInProject();
  cpSync(join(ROOT, 'tools/examples'), folder, { recursive: true });
});

function tidepet(...args) {
  return succeed(folder, INSTALLED_COMMAND, ...args);
}

async function summaryOf(...args) {
  return JSON.parse(await tidepet('info', '--json', ...args));
}

function filesEndingIn(suffix) {
  return readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(suffix));
}

test('they type-check', async () => {
  expect(await typeCheck(folder, ['--checkJs', ...filesEndingIn('.js')])).toBe('');
});

test.each(['cbor-codec', 'step-log-source', 'status-line', 'growing-pet'])(
  '%s keeps its contract',
  async (name) => {
    const report = await succeed(
      folder,
      process.execPath,
      '--test-reporter=tap',
      `${name}/check.js`,
    );
    expect(report).toMatch(/^# pass [1-9]/m);
  },
);

test('the custom runtime records what it is piped', async () => {
  const pipeline = ['-c', 'node custom-runtime/pet.js < "$0"', AGENT_OUTPUT];
  expect(await succeed(folder, 'sh', ...pipeline)).toContain('No signal');
  expect(await summaryOf('pets/pet')).toMatchObject({ toolCalls: 3, failedToolCalls: 1 });
});

test('the CBOR codec imports, verifies and converts', async () => {
  const plugin = ['--plugin', './cbor-codec'];
  await tidepet('import', AGENT_OUTPUT, '--out', 'cbor', '--codec', 'cbor', ...plugin);
  await tidepet('verify', 'cbor', ...plugin);
  await tidepet('convert', 'cbor', '--codec', 'protobuf', '--out', 'converted', ...plugin);
  expect(await summaryOf('converted')).toEqual(await summaryOf(AGENT_OUTPUT));
  await expect(tidepet('verify', 'cbor')).rejects.toThrow(/cbor/);
});

test('the step log source reads a file and a live command', async () => {
  const plugin = ['--plugin', './step-log-source'];
  const counts = { format: 'step-log', toolCalls: 4, failedToolCalls: 1 };
  const summary = await summaryOf('step-log-source/steps.log', ...plugin);
  expect(summary).toMatchObject({ ...counts, durationMs: 33_000 });
  expect(JSON.stringify(summary)).not.toContain('secret');
  await tidepet('run', '--out', 'steps', ...plugin, '--', 'cat', 'step-log-source/steps.log');
  expect(await summaryOf('steps')).toMatchObject(counts);
});

test('the status line prints each change of caption', async () => {
  const flags = ['--plugin', './status-line', '--renderer', 'status-line', '--speed', '4'];
  const lines = (await tidepet('play', AGENT_OUTPUT, ...flags)).trimEnd().split('\n');
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.filter((line) => !/^(🐋|🙋) \w/u.test(line))).toEqual([]);
});

test('the jellyfish is drawn in place of the whale, in a picture and in a report', async () => {
  const skin = ['--plugin', './jellyfish-skin', '--skin', 'jellyfish'];
  await tidepet('render', AGENT_OUTPUT, '--out', 'whale.svg', '--at', '0');
  await tidepet('render', AGENT_OUTPUT, '--out', 'jellyfish.svg', '--at', '0', ...skin);
  const [whale, jellyfish] = ['whale.svg', 'jellyfish.svg'].map((name) => {
    return readFileSync(join(folder, name), 'utf8');
  });
  expect(jellyfish).not.toBe(whale);
  await tidepet('report', AGENT_OUTPUT, '--out', 'jellyfish.html', ...skin);
  expect(readFileSync(join(folder, 'jellyfish.html'), 'utf8')).toContain('jellyfish');
});
