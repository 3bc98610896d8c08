import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import {
  describeNeeding,
  readSharedJson,
  ROOT,
  runTidepet,
  sharedPath,
  temporaryDirectory,
} from '@tidepet/test-support';

const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const OUTPUT = readFileSync(FIXTURE, 'utf8');

let cwd;

beforeEach(() => {
  cwd = temporaryDirectory();
});

function tidepet(...args) {
  return runTidepet(args, { cwd });
}

async function summaryOf(input) {
  return JSON.parse((await tidepet('info', input, '--json')).stdout);
}

function textOfFiles(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const files = paths.filter((path) => statSync(path).isFile());
  return files.map((path) => readFileSync(path, 'utf8')).join('\n');
}

test('a file, standard input and a log under each codec give one summary', async () => {
  const summary = await summaryOf(FIXTURE);
  expect(summary).toMatchObject({ toolCalls: 3, failedToolCalls: 1, durationMs: null });
  const piped = await runTidepet(['info', '-', '--json'], { input: OUTPUT });
  expect(JSON.parse(piped.stdout)).toEqual(summary);
  for (const codec of ['json', 'protobuf', 'msgpack']) {
    const result = await tidepet('import', FIXTURE, '--out', codec, '--codec', codec);
    expect(result).toMatchObject({ code: 0, stdout: '' });
    expect(await summaryOf(codec)).toEqual(summary);
  }
});

test('nothing is overwritten without --force', async () => {
  writeFileSync(join(cwd, 'start.jsonl'), OUTPUT.split('\n').slice(0, 4).join('\n'));
  writeFileSync(join(cwd, 'report.md'), 'mine');
  await tidepet('import', FIXTURE, '--out', 'log');
  expect((await tidepet('import', 'start.jsonl', '--out', 'log')).code).toBe(1);
  expect((await tidepet('report', 'log', '--out', 'report.md')).code).toBe(1);
  expect((await summaryOf('log')).toolCalls).toBe(3);
  expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toBe('mine');
  expect((await tidepet('import', 'start.jsonl', '--out', 'log', '--force')).code).toBe(0);
  expect((await summaryOf('log')).toolCalls).toBe(1);
});

test('--force never replaces a folder that is not a log', async () => {
  writeFileSync(join(cwd, 'notes.txt'), 'mine');
  expect((await tidepet('import', FIXTURE, '--out', '.', '--force')).code).toBe(1);
  expect(readdirSync(cwd)).toEqual(['notes.txt']);
});

test.each([
  ['missing', undefined],
  ['empty', ''],
  ['binary', Buffer.from(Array.from({ length: 4000 }, (_, index) => (index * 73) % 256))],
  ['half-written', OUTPUT.slice(0, 40)],
  ['prose', 'PRIVATE words\n'],
])('%s input is named, with a next step, and leaves no log', async (name, content) => {
  if (content !== undefined) writeFileSync(join(cwd, name), content);
  const { code, stdout, stderr } = await tidepet('import', name, '--out', 'log');
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain(name);
  expect(stderr).toContain('next:');
  expect(stderr).not.toMatch(/PRIVATE|\.js:\d+/);
  expect(existsSync(join(cwd, 'log'))).toBe(false);
});

test('a file that is cut off in its last line imports with a warning', async () => {
  writeFileSync(join(cwd, 'cut.jsonl'), OUTPUT.slice(0, -30));
  const { code, stderr } = await tidepet('import', 'cut.jsonl', '--out', 'log');
  expect(code).toBe(0);
  expect(stderr).toMatch(/warning.*\b10\b/is);
  expect((await summaryOf('log')).toolCalls).toBe(3);
});

test.each([
  ['errors', 1],
  ['outcome,declined,loops,empty', 0],
  ['typo', 2],
])('--fail-on %s exits %i', async (gates, code) => {
  expect((await tidepet('info', FIXTURE, '--fail-on', gates)).code).toBe(code);
});

test('--fail-on declined fails a run with a refused call, and says so', async () => {
  const call = { type: 'tool_use', id: 'a', name: 'Bash' };
  const content = 'Permission to use Bash with command rm x has been denied.';
  const refusal = { type: 'tool_result', tool_use_id: 'a', is_error: true, content };
  const line = (type, block) =>
    JSON.stringify({ type, sessionId: 's', message: { content: [block] } });
  writeFileSync(
    join(cwd, 'refused.jsonl'),
    `${line('assistant', call)}\n${line('user', refusal)}\n`,
  );
  expect(await tidepet('info', 'refused.jsonl', '--fail-on', 'errors,declined')).toMatchObject({
    code: 1,
    stderr: 'tidepet: --fail-on declined: 1 declined call.\n',
  });
});

test.each([[['nonsense']], [['import', FIXTURE]], [['import', FIXTURE, '--out=x', '--codec=x']]])(
  'bad usage exits 2: %j',
  async (args) => {
    expect(await tidepet(...args)).toMatchObject({ code: 2, stdout: '' });
  },
);

describeNeeding(['../shared'], 'real samples, through the command', () => {
  test('each gives its counts, and no private string reaches a log, report or message', async () => {
    const samples = Object.entries(readSharedJson('samples/facts.json'));
    expect(samples.length).toBeGreaterThan(0);
    for (const [name, { format, toolCalls, privateStrings }] of samples) {
      cwd = temporaryDirectory();
      const results = [
        await tidepet('import', sharedPath('samples', name), '--out', 'log', '--codec', 'json'),
        await tidepet('report', 'log', '--out', '-'),
        await tidepet('info', 'log', '--json'),
      ];
      expect({ name, ...JSON.parse(results[2].stdout) }).toMatchObject({ name, format, toolCalls });
      const shown = JSON.stringify(results) + textOfFiles(cwd);
      expect(privateStrings.filter((text) => shown.includes(text))).toEqual([]);
    }
  });
});

test('a folder of attempts is summed, and a gate on the first names the second', async () => {
  for (const out of ['all/run', 'all/run-2']) await tidepet('import', FIXTURE, '--out', out);
  expect(await summaryOf('all')).toMatchObject({ format: 'pets', toolCalls: 6 });
  expect((await tidepet('info', 'all/run', '--fail-on', 'empty')).stderr).toContain('all/run-2');
  expect((await tidepet('play', 'all')).stderr).toContain('a folder of pets');
});
