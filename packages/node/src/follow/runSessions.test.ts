import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { summarise } from '@tidepet/runtime';
import { ClaudeSession, temporaryDirectory } from '@tidepet/test-support';
import { openInput, runCommand } from '../index.js';

const INIT = JSON.stringify({ type: 'system', subtype: 'init', session_id: 'one' });
const HOUR_AGO = Date.now() - 3_600_000;

/** A resumed session: its stream names it, and its file gains one call after that. */
async function resume(thenScript, options) {
  const home = temporaryDirectory();
  const session = new ClaudeSession(home, 'one');
  session.append(session.prompt(HOUR_AGO), session.call('old', true, HOUR_AGO));
  const soonMs = Date.now() + 60_000;
  const LINES = session.prompt(soonMs) + session.call('new', false, soonMs);
  const env = { HOME: home, PATH: process.env.PATH, INIT, LINES, FILE: session.path };
  const script = `echo "$INIT"; printf %s "$LINES" >> "$FILE"; ${thenScript}`;
  const settings = {
    out: join(home, 'run'),
    output: new PassThrough(),
    onWarning: () => undefined,
  };
  const { log } = await runCommand(['sh', '-c', script], { ...settings, env, ...options }).finished;
  const input = await openInput(log);
  return summarise(input.events()).finally(() => input.close());
}

test("a run has what its session file gained, and none of the file's history", async () => {
  const counts = { toolCalls: 1, failedToolCalls: 0, turns: 1, usage: { inputTokens: 10 } };
  expect(await resume('true')).toMatchObject(counts);
});

test("a guard has the file's tokens while the run goes on", async () => {
  const summary = await resume('exec sleep 60', { limits: { maxTokens: 5 } });
  expect(summary).toMatchObject({ outcome: 'stopped', outcomeReason: 'max-tokens' });
});

test('with following off, the file is not read', async () => {
  expect(await resume('true', { follow: false })).toMatchObject({ toolCalls: 0 });
});
