import { describe, expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { read } from './read.js';
import { readFile, writeFiles } from './readFile.js';

const at = (second) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();

describe('the stream', () => {
  const line = (type, more) => ({ type, timestamp: at(0), ...more });
  const call = (tool_id, tool_name) => [
    line('tool_use', { tool_id, tool_name }),
    line('tool_result', { tool_id, status: 'success' }),
  ];
  const warning = line('error', { severity: 'warning', message: 'Loop detected, stopping' });

  test("hides a command's exit code, so its success is unknown", async () => {
    const { spans, summary } = await read([
      ...call('a', 'run_shell_command'),
      ...call('b', 'read_file'),
    ]);
    const outcomes = Object.fromEntries(spans.map((span) => [span.label, span.outcome]));
    expect(outcomes).toEqual({ run_shell_command: 'unknown', read_file: 'ok' });
    expect(summary.notes.join()).toContain('exit codes');
  });

  test.each([
    [100, 30],
    [null, 20],
  ])('takes thinking from the total only if it has the input: %s', async (input_tokens, output) => {
    const stats = { input_tokens, output_tokens: 20, total_tokens: 130 };
    const { summary } = await read([...call('a', 'glob'), line('result', { stats })]);
    expect(summary.usage.outputTokens).toBe(output);
  });

  test.each([[[]], [['a', 'b', 'c', 'd']]])('has one loop for a warning after %j', async (ids) => {
    const { summary } = await read([...ids.flatMap((id) => call(id, 'glob')), warning]);
    expect(summary).toMatchObject({ loopCount: 1, errors: 0, toolCalls: ids.length });
  });

  test('a warning adds a loop, and changes no other figure', async () => {
    const calls = call('a', 'glob');
    const { toolCalls, errors, agents, activeMs, tools } = (await read(calls)).summary;
    const { summary } = await read([...calls, warning]);
    expect(summary).toMatchObject({ toolCalls, errors, agents, activeMs, tools, loopCount: 1 });
  });
});

describe('a session file', () => {
  const header = (sessionId, kind) => ({ sessionId, projectHash: 'p', startTime: at(0), kind });
  const message = (second, type, content, more = {}) => {
    return { id: `${type} ${second}`, timestamp: at(second), type, content, ...more };
  };
  const reply = (second, ...toolCalls) => message(second, 'gemini', '', { model: 'm', toolCalls });
  const call = (id, status, second, response = {}) => {
    const result = [{ functionResponse: { response } }];
    return { id, name: 'run_shell_command', status, timestamp: at(second), result };
  };
  const ran = (text) => ({ output: `Output: ${text}\nProcess Group PGID: 9` });

  test.each([
    ['success', ran('fine'), 'ok'],
    ['success', ran('no\nExit Code: 2'), 'failed'],
    ['success', ran('Exit Code: 2\nquoted'), 'ok'],
    ['success', ran('x\nExit Code: 0\nSignal: (none)\nBackground PIDs: (none)'), 'ok'],
    ['success', ran('x\nExit Code: 1\nSignal: (none)\nBackground PIDs: (none)'), 'failed'],
    ['success', ran('x\nSignal: 15'), 'unknown'],
    ['success', { output: 'Command moved to background (PID: 9).' }, 'unknown'],
    ['error', { error: 'Tool execution denied by policy.' }, 'declined'],
    ['error', { error: 'No such tool.' }, 'failed'],
    ['cancelled', {}, 'declined'],
  ])('a call that is a %s with %j is %s', async (status, response, outcome) => {
    const { spans } = await read([header('s'), reply(1, call('a', status, 2, response))]);
    expect(spans[0]).toMatchObject({ outcome, startMs: 1000, endMs: 2000 });
  });

  const messages = [
    message(1, 'user', 'Mend it.'),
    reply(3, call('a', 'success', 7, ran('fine'))),
    message(9, 'gemini', 'Mended.', { model: 'm' }),
  ];

  test('counts a rewritten message once, as the one document of older releases does', async () => {
    const rewritten = messages.toSpliced(1, 0, reply(3), reply(3, call('a', 'scheduled', 3)));
    const { summary } = await read([header('s'), ...rewritten, messages[1]]);
    expect(summary).toMatchObject({ toolCalls: 1, activeMs: { code: 4000, reasoning: 4000 } });
    expect((await read([{ ...header('s'), messages }])).summary).toEqual(summary);
  });

  test('takes no copy that a compression writes for new work', async () => {
    const { spans, warnings } = await read([
      header('s'),
      { $set: { sessionId: 's' } },
      message(5, 'user', [{ text: 'Mend it.' }]),
      message(5, 'gemini', [{ text: 'Mended.' }]),
      { $patch: { removeIds: [] } },
      { $rewindTo: 'a' },
    ]);
    expect([spans.map((span) => span.channel), warnings]).toEqual([['memory'], []]);
  });

  test("brings its subagents' files, and counts one that is missing", async () => {
    const delegation = { ...call('a', 'success', 7), name: 'invoke_agent', agentId: 'child' };
    const main = [header('main'), reply(1, delegation)];
    const path = writeFiles(temporaryDirectory(), {
      'session-1.jsonl': main,
      'main/child.jsonl': [header('child', 'subagent'), reply(2, call('b', 'error', 3))],
    });
    const { summary } = await readFile(path);
    expect(summary).toMatchObject({ agents: 2, toolCalls: 2, subagents: [{ toolCalls: 1 }] });
    const alone = (await read(main)).summary;
    expect(alone).toMatchObject({ agents: 2, toolCalls: 1 });
    expect(alone.notes.join()).toContain('were not found');
    expect(summary.notes.join()).not.toContain('were not found');
  });
});
