import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { describeNeeding, findPython, ROOT } from '@tidepet/test-support';
import { copyExamples, describeManuals } from './manuals.js';
import { INSTALLED_COMMAND, PROJECT, succeed, typeCheck } from './project.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

let folder;

function tidepet(...args) {
  return succeed(folder, INSTALLED_COMMAND, ...args);
}

async function summaryOf(...args) {
  return JSON.parse(await tidepet('info', '--json', ...args));
}

function filesEndingIn(suffix) {
  return readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(suffix));
}

describeManuals('the examples', (version) => {
  beforeAll(() => {
    folder = copyExamples(version);
  });

  test('they type-check', async () => {
    expect(await typeCheck(folder, ['--checkJs', ...filesEndingIn('.js')])).toBe('');
  });

  test('they keep their contracts', async () => {
    const checks = filesEndingIn('check.js');
    expect(checks.length).toBeGreaterThanOrEqual(3);
    for (const check of checks) {
      const report = await succeed(folder, process.execPath, '--test-reporter=tap', check);
      expect(report).toMatch(/^# pass [1-9]/m);
    }
  });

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

  // The first release has no more examples.
  if (version === 'de9bc7b') return;

  test('the encrypting codec needs its key, and says so', async () => {
    const withKey = (digit, ...args) => {
      const command = [INSTALLED_COMMAND, ...args, '--plugin', './encrypting-codec'];
      return succeed(folder, 'env', `PET_LOG_KEY=${digit.repeat(64)}`, ...command);
    };
    await withKey('a', 'import', AGENT_OUTPUT, '--out', 'secret', '--codec', 'encrypted');
    await withKey('a', 'convert', 'secret', '--codec', 'protobuf', '--out', 'opened');
    expect(await summaryOf('opened')).toEqual(await summaryOf(AGENT_OUTPUT));
    await expect(withKey('b', 'verify', 'secret')).rejects.toThrow(/not the key of this log/);
    await expect(withKey('', 'repair', 'secret', '--out', 'new')).rejects.toThrow(
      /Set PET_LOG_KEY/,
    );
  });

  describeNeeding(
    ['protoc', 'python:google.protobuf', 'python:brotli'],
    'the Python reader',
    () => {
      const read = async (log) => {
        const lines = await succeed(folder, findPython('brotli'), 'python-reader/read_log.py', log);
        return lines
          .trimEnd()
          .split('\n')
          .map((line) => Object.keys(JSON.parse(line))[0]);
      };

      test('finds the events that Tidepet does, in sealed and open segments', async () => {
        const schema = join(PROJECT, 'node_modules/tidepet/dist');
        await succeed(
          folder,
          'protoc',
          '-I',
          schema,
          '--python_out=python-reader',
          'tidepet.proto',
        );
        const log = join(ROOT, 'packages/stores/file/fixtures/protobuf');
        const kinds = await read(log);
        const { eventCount, checkpointCount } = JSON.parse(await tidepet('verify', log, '--json'));
        expect(kinds[0]).toBe('birth');
        expect(kinds.filter((kind) => kind === 'checkpoint')).toHaveLength(checkpointCount);
        expect(kinds).toHaveLength(eventCount + checkpointCount);
      });
    },
  );
});
