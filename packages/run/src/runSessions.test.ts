import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { summarise } from '@tidepet/runtime';
import { ClaudeSession, temporaryDirectory } from '@tidepet/test-support';
import { jsonLines } from '@tidepet/test-support/agents';
import { openInput } from '@tidepet/history';
import { runCommand } from './runCommand.js';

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
  return summaryOfRun(script, env, options);
}

async function summaryOfRun(script, env, options) {
  const settings = {
    out: join(env.HOME, 'run'),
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

test('a stream that has not named its run gets its own file, and not one beside it', async () => {
  const home = temporaryDirectory();
  const now = { timestamp: new Date(Date.now() + 60_000).toISOString() };
  const promptOf = (id) => ({ type: 'user.message', data: {}, id, ...now });
  for (const [sessionId, inputTokens] of [
    ['beside', 999],
    ['own', 10],
  ]) {
    const folder = join(home, '.copilot/session-state', String(sessionId));
    const start = { type: 'session.start', data: { sessionId }, id: 'start', ...now };
    const reply = { ...start, type: 'session.usage_record', data: { usage: { inputTokens } } };
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'events.jsonl'), jsonLines([start, promptOf(sessionId), reply]));
  }
  const opening = { ...promptOf('tools'), type: 'session.tools_updated', ephemeral: true };
  const env = { HOME: home, PATH: process.env.PATH, LINES: jsonLines([opening, promptOf('own')]) };
  const script = 'touch ~/.copilot/*/*/*; printf %s "$LINES"; exec sleep 60';
  const summary = await summaryOfRun(script, env, { limits: { maxTokens: 5 } });
  expect(summary).toMatchObject({ outcomeReason: 'max-tokens', usage: { inputTokens: 10 } });
});
