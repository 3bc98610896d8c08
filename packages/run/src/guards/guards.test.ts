import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { summarise } from '@tidepet/projections';
import { describeNeeding, eventually, temporaryDirectory } from '@tidepet/test-support';
import { openInput } from '@tidepet/history';
import { runCommand } from '../runCommand.js';
import { readProcessFile } from '@tidepet/machine';

const HANG = 'exec sleep 600';
const PRICED_MODEL = 'claude-sonnet-4-5';

/** Claude Code's lines for one call. With a model, its reply has used 100,000 tokens. */
function call(number, { command = `echo ${number}`, model } = {}) {
  const use = { type: 'tool_use', id: `call-${number}`, name: 'Bash', input: { command } };
  const usage = model && { input_tokens: 100_000, output_tokens: 0 };
  const result = { type: 'tool_result', tool_use_id: use.id, content: '', is_error: false };
  return [
    { type: 'assistant', message: { id: `reply-${number}`, model, usage, content: [use] } },
    { type: 'user', message: { content: [result] } },
  ].map((line) => JSON.stringify({ ...line, session_id: 'session', parent_tool_use_id: null }));
}

const calls = (count, options) =>
  Array.from({ length: count }, (_, at) => call(at, options)).flat();

function start(limits, script, { lines = [], ...options } = {}) {
  const cwd = temporaryDirectory();
  writeFileSync(join(cwd, 'lines'), lines.map((line) => `${line}\n`).join(''));
  const warnings = [];
  const run = runCommand(['sh', '-c', `cat lines; ${script}`], {
    cwd,
    limits,
    out: join(cwd, 'log'),
    output: new PassThrough().resume(),
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  const notEnforced = () => warnings.filter(({ code }) => code === 'limit-not-enforced');
  return { ...run, cwd, warnings, notEnforced };
}

async function summaryOf(address) {
  const input = await openInput(address);
  return summarise(input.events()).finally(() => input.close());
}

describe('a guard stops the command, and the log says why', () => {
  test.concurrent.each([
    ['max-time', { maxTimeMs: 300 }, 'while :; do echo busy; sleep 0.05; done', [], {}],
    ['max-silence', { maxSilenceMs: 300 }, HANG, [], {}],
    ['max-tokens', { maxTokens: 150_000 }, HANG, calls(2, { model: 'new' }), { figure: 200_000 }],
    ['max-cost', { maxCostUsd: 0.5 }, HANG, calls(2, { model: PRICED_MODEL }), { figure: 0.6 }],
    ['loop', { stopOnLoop: true }, HANG, calls(4, { command: 'make' }), { limit: 4, figure: 4 }],
  ])('%s', async (reason, limits, script, lines, figures) => {
    const run = start(limits, script, { lines });
    const { breach, log, signal } = await run.finished;
    expect({ signal, breach }).toMatchObject({ signal: 'SIGTERM', breach: { reason, ...figures } });
    expect(breach.figure).toBeGreaterThanOrEqual(breach.limit);
    expect(await summaryOf(log)).toMatchObject({
      outcome: 'stopped',
      stop: breach,
      isFinished: true,
    });
    expect(run.notEnforced()).toEqual([]);
    const { durationMs, wallMs } = await summaryOf(log);
    expect(durationMs).toBeGreaterThanOrEqual(limits.maxTimeMs ?? limits.maxSilenceMs ?? 0);
    expect(Object.values(wallMs).reduce((sum, part) => sum + part)).toBeCloseTo(durationMs);
  });
});

test.concurrent('a run that is at its limits, and not past them, is left alone', async () => {
  const limits = {
    maxTimeMs: 40 * 86_400_000,
    maxTokens: 300_000,
    maxCostUsd: 0.9,
    stopOnLoop: true,
  };
  const lines = calls(3, { command: 'make', model: PRICED_MODEL });
  const run = start(limits, 'sleep 1', { lines });
  expect(await run.finished).toMatchObject({ code: 0, breach: undefined });
  expect(run.warnings).toEqual([]);
});

test('any output ends a silence, also while the recorder is stalled', async () => {
  const run = start({ maxSilenceMs: 2000 }, 'for n in $(seq 30); do echo .; sleep 0.1; done');
  await new Promise(setImmediate);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200);
  expect(await run.finished).toMatchObject({ code: 0, breach: undefined });
});

test.concurrent('waiting for the reader is not silence, and what follows it is', async () => {
  const output = new PassThrough();
  const script = `head -c 2000000 /dev/zero; touch printed; ${HANG}`;
  const run = start({ maxSilenceMs: 1500 }, script, { output });
  await sleep(3500);
  output.resume();
  expect(await run.finished).toMatchObject({ breach: { reason: 'max-silence' } });
  expect(existsSync(join(run.cwd, 'printed'))).toBe(true);
});

test('the time for which a job was stopped is not silence', async () => {
  const script = 'until [ -e continued ]; do sleep 0.05; done; echo .';
  const run = start({ maxSilenceMs: 2000 }, script);
  await sleep(100);
  // As after Ctrl-Z, nothing here runs, and the command has nothing waiting in the pipe.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200);
  await sleep(300);
  writeFileSync(join(run.cwd, 'continued'), '');
  expect(await run.finished).toMatchObject({ code: 0, breach: undefined });
});

test.concurrent.each([
  [{ maxTokens: 150_000 }, undefined],
  [{ maxCostUsd: 0.2 }, undefined],
  [{ maxTokens: 99_999 }, 100_000],
])('a saved reply that is read after its totals counts once, under %j', async (limits, figure) => {
  const home = temporaryDirectory();
  const chats = join(home, '.gemini/tmp/shop/chats');
  const [sessionId, model] = ['2263f8aa-0000', 'gemini-2.5-pro'];
  const at = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();
  const tokens = { input: 100_000, output: 0, total: 100_000 };
  const stats = { models: { [model]: { input_tokens: 100_000, total_tokens: 100_000 } } };
  const file = join(chats, 'session-1-2263f8aa.jsonl');
  const head = { sessionId, projectHash: 'a', startTime: at(0), kind: 'main' };
  const reply = { id: 'a', timestamp: at(1), type: 'gemini', content: 'done', tokens, model };
  const lines = [
    { type: 'init', timestamp: at(0), session_id: sessionId, model },
    { type: 'result', timestamp: at(2), status: 'success', stats },
  ].map((line) => JSON.stringify(line));
  mkdirSync(chats, { recursive: true });
  writeFileSync(file, `${JSON.stringify(head)}\n`);
  const script = `sleep 2; echo '${JSON.stringify(reply)}' >> '${file}'; sleep ${figure ? 60 : 2}`;
  const env = { HOME: home, PATH: process.env.PATH };
  const { breach, log } = await start(limits, script, { lines, env }).finished;
  expect(breach?.figure).toBe(figure);
  expect((await summaryOf(log)).usage).toMatchObject({ inputTokens: 100_000 });
});

test.concurrent('a limit on time holds when the log cannot be written', async () => {
  const run = start({ maxTimeMs: 1000, stopOnLoop: true }, HANG, {
    lines: calls(1),
    out: () => Promise.reject(new Error('No room.')),
  });
  expect(await run.finished).toMatchObject({ log: undefined, breach: { reason: 'max-time' } });
  expect(run.notEnforced()).toMatchObject([{ message: '--stop-on-loop cannot be enforced.' }]);
});

test.concurrent('a loop that cannot be seen is warned of while the command runs', async () => {
  const run = start({ stopOnLoop: true }, HANG, { lines: ['plain words'] });
  await eventually(() => run.notEnforced().length > 0);
  run.kill();
  expect(await run.finished).toMatchObject({ breach: undefined });
  expect(run.notEnforced()).toMatchObject([{ check: expect.stringContaining('recognised') }]);
});

describe('a cap holds', () => {
  test.concurrent('at an assumed price, for a model that has none', async () => {
    const run = start({ maxCostUsd: 0.6 }, HANG, { lines: calls(2, { model: 'claude-opus-99' }) });
    const { breach, stopReason, log } = await run.finished;
    expect(breach).toEqual({ reason: 'max-cost', limit: 0.6, figure: 1 });
    expect(stopReason).toContain('roughly $1.00 at the prices of claude-opus-5,');
    expect((await summaryOf(log)).usage).toMatchObject({ costUsd: null, assumedCostUsd: 1 });
  });

  test.concurrent.each([
    ['no tokens', { lines: calls(1) }],
    ['no usage is stored', { lines: calls(1, { model: PRICED_MODEL }), usage: false }],
    ['not being recorded', { lines: calls(1), out: () => Promise.reject(new Error('No room.')) }],
  ])('by stopping an agent that it cannot see: %s', async (cause, options) => {
    const run = start({ maxCostUsd: 5 }, HANG, options);
    const { breach, stopReason } = await run.finished;
    expect(breach).toEqual({ reason: 'max-cost', limit: 5 });
    expect(stopReason).toContain(cause);
    expect(run.notEnforced()).toHaveLength(1);
  });

  const [quick, slow] = [call(1), call(2)];
  test.concurrent.each([
    ['its model is local', calls(2, { model: 'deepseek-r1:8b' }), 1],
    ['a call of its first reply is still running', [quick[0], slow[0], quick[1]], 5],
  ])('and leaves an agent alone while %s', async (_, lines, seconds) => {
    const run = start({ maxCostUsd: 0.01 }, `sleep ${seconds}`, { lines });
    expect(await run.finished).toMatchObject({ code: 0, breach: undefined });
  });
});

test('an agent that was not asked for JSON is stopped before it prints anything', async () => {
  const cwd = temporaryDirectory();
  writeFileSync(join(cwd, 'claude'), `#!/bin/sh\n${HANG}\n`, { mode: 0o755 });
  const codes = [];
  const run = runCommand(['./claude', '-p', 'Fix it'], {
    cwd,
    out: join(cwd, 'log'),
    limits: { maxCostUsd: 1 },
    onWarning: ({ code }) => codes.push(code),
  });
  expect((await run.ended).breach).toEqual({ reason: 'max-cost', limit: 1 });
  expect(codes[0]).toBe('limit-not-enforced');
  await run.finished;
});

describeNeeding(['prlimit', 'setsid'], 'no process is left', () => {
  const isAlive = (pid) => /\) [^Z]/.test(readProcessFile(pid, 'stat'));

  test('not one that ignores SIGTERM, nor a daemon with an empty environment', async () => {
    const bystander = start({ maxTimeMs: 600_000 }, HANG);
    const script = `
      (setsid env -i sh -c 'trap "" TERM; echo $$ >>pids; exec sleep 600' >/dev/null 2>&1 &)
      setsid sh -c 'trap "touch asked; exit" TERM; echo $$ >>pids; sleep 600 & wait' &
      trap "" TERM; echo $$ >>pids
      until [ $(wc -l <pids) = 3 ]; do sleep 0.02; done
      cat <<'END'\n${calls(4, { command: 'make' }).join('\n')}\nEND
      ${HANG}`;
    const run = start({ stopOnLoop: true }, script);
    expect(await run.ended).toMatchObject({ signal: 'SIGKILL', breach: { reason: 'loop' } });
    const pids = readFileSync(join(run.cwd, 'pids'), 'utf8').trim().split('\n');
    expect(pids.map(isAlive)).toEqual([false, false, false]);
    expect(existsSync(join(run.cwd, 'asked'))).toBe(true);
    bystander.kill('SIGHUP');
    expect(await bystander.finished).toMatchObject({ signal: 'SIGHUP' });
    await run.finished;
  });
});
