import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { summarise } from '@tidepet/projections';
import { eventually, ROOT, temporaryDirectory } from '@tidepet/test-support';
import { openInput } from '@tidepet/history';
import { runCommand } from './runCommand.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const START = 'head -n 4 "$0"; until [ -s tidepet/run/.gitignore ]; do sleep 0.02; done';
const REST = 'tail -n +5 "$0"';

function start(script) {
  const cwd = temporaryDirectory();
  execFileSync('git', ['init', '-q'], { cwd });
  const warnings = [];
  const output = new PassThrough();
  const options = { cwd, out: join(cwd, 'tidepet/run'), output };
  const run = runCommand(['sh', '-c', script, AGENT_OUTPUT], {
    ...options,
    onWarning: ({ code }) => warnings.push(code),
  });
  return { ...run, ...options, warnings };
}

async function summaryOf(address) {
  const input = await openInput(address);
  return summarise(input.events()).finally(() => input.close());
}

test.each([
  ['git clean -fdxq in the middle', `${START}; git clean -fdxq; ${REST}`],
  ['its files removed, and not its folder', `${START}; rm tidepet/run/*; ${REST}`],
  ['its lock removed', `${START}; sleep 0.1; rm tidepet/run/*.lock; ${REST}`],
  ['the working folder removed at the end', `${START}; ${REST}; rm -rf "$PWD"`],
  [
    'its folder removed again and again, from the start',
    'head -n 4 "$0"; for n in $(seq 100); do rm -rf tidepet 2>/dev/null; done; tail -n +5 "$0"',
  ],
])('the whole log survives %s', async (_, script) => {
  const run = start(script);
  expect(await run.finished).toMatchObject({ code: 0, log: run.out });
  expect(await summaryOf(run.out)).toMatchObject({ toolCalls: 3, isFinished: true });
  expect(run.warnings).toEqual([]);
  expect(readdirSync(run.out)).not.toContain('.gitignore');
});

test('git does not see a log that is being written, so git clean -fd leaves it', async () => {
  const run = start(`${START}; git status --short >&1; git clean -fd; test -d tidepet/run`);
  expect(await run.finished).toMatchObject({ code: 0 });
  expect(String(run.output.read())).not.toContain('tidepet/');
});

test('a deleted log comes back while the agent is still running', async () => {
  const run = start(`${START}; rm -rf tidepet; touch gone; until [ -e go ]; do sleep 0.05; done`);
  await eventually(() => existsSync(join(run.cwd, 'gone')));
  await eventually(async () => (await summaryOf(run.out)).toolCalls > 0);
  writeFileSync(join(run.cwd, 'go'), '');
  expect(await run.finished).toMatchObject({ code: 0, log: run.out });
});

test("if the agent puts its own files in the log's place, they stay, and a sibling is written", async () => {
  const run = start(
    `${START}; rm -rf tidepet/run; mkdir tidepet/run; touch tidepet/run/.gitignore`,
  );
  expect(await run.finished).toMatchObject({ log: `${run.out}-2` });
  expect(readdirSync(run.out)).toEqual(['.gitignore']);
  expect(await summaryOf(`${run.out}-2`)).toMatchObject({ isFinished: true });
});
