import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { summarise } from '@tidepet/runtime';
import { ROOT, temporaryDirectory } from '@tidepet/test-support';
import { openInput } from '@tidepet/history';
import { runCommand } from './runCommand.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

function start(command, options) {
  const out = join(temporaryDirectory(), 'run');
  const output = new PassThrough();
  const warnings = [];
  const onWarning = ({ code }) => warnings.push(code);
  return { ...runCommand(command, { out, output, onWarning, ...options }), out, output, warnings };
}

async function summaryOf(address) {
  const input = await openInput(address);
  return summarise(input.events()).finally(() => input.close());
}

test('it records a command, passes its output on, and leaves the signals of this process', async () => {
  const listenerCount = process.listenerCount('SIGTERM');
  const run = start(['sh', '-c', 'cat "$FILE"; exit 3'], { env: { FILE: AGENT_OUTPUT } });
  expect(await run.finished).toMatchObject({ code: 3, log: run.out });
  expect(String(run.output.read())).toBe(readFileSync(AGENT_OUTPUT, 'utf8'));
  expect(await summaryOf(run.out)).toMatchObject({ toolCalls: 3, isFinished: true });
  expect(process.listenerCount('SIGTERM')).toBe(listenerCount);
});

test('a missing command gives 127, and no log', async () => {
  const run = start(['no-such-program']);
  const startError = { code: 'command-not-started' };
  expect(await run.finished).toMatchObject({ code: 127, log: undefined, startError });
  expect(existsSync(run.out)).toBe(false);
});

test('a log that cannot be made is a warning, and the command runs on', async () => {
  const file = join(temporaryDirectory(), 'file');
  writeFileSync(file, '');
  const run = start(['cat', AGENT_OUTPUT], { out: join(file, 'run') });
  expect(await run.finished).toMatchObject({ code: 0, log: undefined });
  expect(run.warnings).toEqual(['recording-stopped']);
});

test('an unknown source is refused at once', () => {
  expect(() => start(['true'], { from: 'no-such-format' })).toThrow();
});
