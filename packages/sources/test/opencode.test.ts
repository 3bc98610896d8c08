import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';
import { read } from './read.js';

const ms = (second) => Date.UTC(2026, 0, 5, 10, 0, second);
const event = (name, second, fields) => ({
  opencode_event: name,
  session_id: 's',
  timestamp: ms(second),
  ...fields,
});
const status = (type, second) => event('session.status', second, { status: { type } });
const part = (fields, second) => event('message.part.updated', second, { part: fields });
const call = (state, second) => part({ type: 'tool', tool: 'bash', callID: 'c', state }, second);
const finish = (reason, second) => part({ type: 'step-finish', reason }, second);

function asked(reply, ending) {
  return [
    status('busy', 0),
    call({ status: 'running', time: { start: ms(1) } }, 1),
    event('permission.asked', 1, { id: 'p', tool: { callID: 'c' } }),
    event('permission.replied', 8, { requestID: 'p', reply }),
    call({ ...ending, time: { start: ms(1), end: ms(10) } }, 10),
    finish('tool-calls', 10),
  ];
}

test('a call that waits for permission is not running', async () => {
  const { summary } = await read([
    ...asked('once', { status: 'completed', metadata: { exit: 0 } }),
    finish('stop', 11),
  ]);
  expect(summary).toMatchObject({ outcome: 'succeeded', wallMs: { waiting: 7000, tools: 2000 } });
});

test('a refusal declines the call, and ends the turn', async () => {
  const error = 'The user rejected permission to use this specific tool call.';
  const { summary } = await read([
    ...asked('reject', { status: 'error', error }),
    status('idle', 11),
  ]);
  expect(summary).toMatchObject({
    declinedToolCalls: 1,
    outcome: 'interrupted',
    wallMs: { tools: 0 },
  });
});

test.each([
  ['APIError', { outcome: 'failed', outcomeReason: 'api-error', errors: 1 }],
  ['MessageAbortedError', { outcome: 'interrupted', errors: 0 }],
  ['ContextOverflowError', { outcome: 'failed', apiError: 'context', errors: 1 }],
])('a turn that meets %s', async (name, expected) => {
  const error = event('session.error', 1, { error: { name } });
  expect((await read([status('busy', 0), error, status('idle', 1)])).summary).toMatchObject(
    expected,
  );
});

test('an export counts no turn for the messages that OpenCode writes around a summary', async () => {
  const messages = [
    { type: 'text' },
    { type: 'compaction' },
    { type: 'text', synthetic: true },
  ].map((content, second) => {
    return { info: { role: 'user', time: { created: ms(second) } }, parts: [content] };
  });
  const { summary } = await read([{ info: { projectID: 'p' }, messages }]);
  expect(summary).toMatchObject({ turns: 1, compactions: 1 });
});

/** `truth.json` takes the run's search for a success, but OpenCode had no ripgrep and it failed. */
const FAILED_SEARCHES = 1;

describeNeeding(['../shared'], 'a real run', () => {
  const capture = () => capturesOf('opencode')[0];
  const textOf = (pattern) =>
    capture()
      .paths(pattern)
      .map((path) => readFileSync(path, 'utf8').trim())
      .join('\n');
  const rowsOf = (table) =>
    textOf(new RegExp(`sqlite-${table}`))
      .split('\n')
      .map((line) => JSON.parse(line));

  /** The capture has the database's rows, of which `opencode export` prints one session's. */
  function exported() {
    const [{ id }] = rowsOf('session');
    const parts = rowsOf('part');
    const messages = rowsOf('message')
      .filter((row) => row.session_id === id)
      .map((message) => ({
        info: message.data,
        parts: parts
          .filter((row) => row.message_id === message.id)
          .map((row) => ({ id: row.id, ...row.data })),
      }));
    return JSON.stringify({ info: { id, projectID: 'global' }, messages }, undefined, 2);
  }

  test.each([
    ['opencode-json', () => textOf(/^stream/)],
    ['opencode-export', exported],
  ])("%s gives the main agent's truth", async (format, input) => {
    const { mainOnly, tokens } = capture().truth;
    const { summary, warnings, events } = await read(input());
    expect(summary).toMatchObject({
      format,
      toolCalls: mainOnly.toolCalls,
      failedToolCalls: mainOnly.failed + FAILED_SEARCHES,
      declinedToolCalls: mainOnly.declined,
      agents: 2,
      turns: 1,
      outcome: 'succeeded',
      usage: {
        inputTokens: tokens.main.input,
        outputTokens: tokens.main.output,
        cacheReadTokens: tokens.main.cacheRead,
        cacheWriteTokens: tokens.main.cacheWrite,
        costSource: 'reported',
      },
    });
    expect(summary.notes.join()).toContain('subagents');
    expect(warnings).toEqual([]);
    expect(JSON.stringify(events)).not.toContain('CANARY');
  });

  test('its telemetry is one run, less the call and three replies that it never sent', async () => {
    const { all, replies, retries } = capture().truth;
    const sent = replies.slice(0, -2).filter(({ calls }) => calls?.[0]?.name !== 'task');
    const { summary, events } = await read(textOf(/^otlp.*json$/));
    expect(summary).toMatchObject({
      toolCalls: all.toolCalls - 1,
      failedToolCalls: all.failed + FAILED_SEARCHES,
      declinedToolCalls: all.declined,
      agents: 2,
      turns: 1,
      retries,
      usage: { inputTokens: sent.reduce((sum, { usage }) => sum + (usage?.input ?? 0), 0) },
    });
    expect(JSON.stringify(events)).not.toContain('CANARY');
  });
});
