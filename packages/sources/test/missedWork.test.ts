import { describe, expect, test } from '@jest/globals';
import { endingOfApiError } from '../src/kit/index.js';
import { read } from './read.js';

const START_MS = Date.UTC(2026, 4, 1);
const ms = (second) => START_MS + second * 1000;
const at = (second) => new Date(ms(second)).toISOString();
const summaryOf = async (records, from?) => (await read(records, { from })).summary;

const line = (second, type, fields) => {
  return { type, sessionId: 's', uuid: `u${second}`, timestamp: at(second), ...fields };
};
const prompt = line(0, 'user', { message: { content: 'Go.' } });
const reply = (second, content, fields = {}) => {
  const message = { id: `m${second}`, model: 'claude-haiku-4-5', content, ...fields };
  return line(second, 'assistant', { message });
};
const words = [{ type: 'text', text: 'Done.' }];
const bash = (id) => [{ type: 'tool_use', id, name: 'Bash', input: { command: 'make' } }];
const result = (second, id, error?) => {
  const block = { type: 'tool_result', tool_use_id: id, content: error, is_error: !!error };
  return line(second, 'user', { message: { content: [block] } });
};
const hook = (second, name, fields = {}) => {
  return { hook_event_name: name, session_id: 's', timestamp: at(second), ...fields };
};
const part = (second, type, fields) => ({ type, sessionID: 's', timestamp: ms(second), ...fields });
const step = (second, fields) => {
  return part(second, 'step_finish', {
    part: { id: `p${second}`, type: 'step-finish', ...fields },
  });
};
const piMessage = (message) => ({ type: 'message_end', message: { timestamp: 1, ...message } });
const piCall = (id, name) =>
  piMessage({ role: 'assistant', content: [{ type: 'toolCall', id, name }] });
const piResult = (toolCallId, toolName, text?) => {
  return {
    type: 'tool_execution_end',
    toolCallId,
    toolName,
    isError: !!text,
    result: { content: text },
  };
};
const event = (second, type, data = {}) => ({
  type,
  data,
  id: `e${second}`,
  timestamp: at(second),
});
const rollout = (second, type, payload) => ({ timestamp: at(second), type, payload });
const geminiReply = (second, fields) => {
  return {
    id: `g${second}`,
    timestamp: at(second),
    type: 'gemini',
    content: '',
    model: 'gemini-2.5-pro',
    ...fields,
  };
};

describe.each(['call_0', 'call_00000000', 'tool_bash'])('calls that reuse the id %s', (id) => {
  const claudeCall = (second, error) => [reply(second, bash(id)), result(second + 1, id, error)];
  const CALLS = {
    'claude-transcript': claudeCall,
    'claude-stream-json': (second, error) =>
      claudeCall(second, error).map(({ type, message }) => ({ type, message })),
    'claude-hooks': (second, error) => [
      hook(second, 'PreToolUse', { tool_use_id: id, tool_name: 'Bash' }),
      hook(second + 1, error ? 'PostToolUseFailure' : 'PostToolUse', {
        tool_use_id: id,
        tool_name: 'Bash',
      }),
    ],
    'codex-rollout': (second, error) => [
      rollout(second, 'response_item', { type: 'function_call', name: 'shell', call_id: id }),
      rollout(second + 1, 'response_item', {
        type: 'function_call_output',
        call_id: id,
        output: `Exit code: ${error ? 2 : 0}`,
      }),
    ],
    'gemini-session': (second, error) => {
      const call = {
        id,
        name: 'read_file',
        status: error ? 'error' : 'success',
        timestamp: at(second + 1),
      };
      const message = geminiReply(second, { toolCalls: [call] });
      return [message, message];
    },
    'copilot-session': (second, error) => [
      event(second, 'tool.execution_start', { toolCallId: id, toolName: 'view' }),
      event(second + 1, 'tool.execution_complete', { toolCallId: id, success: !error }),
    ],
    'qwen-session': (second, error) => [
      line(second, 'assistant', {
        message: { parts: [{ functionCall: { id, name: 'read_file' } }] },
      }),
      line(second + 1, 'tool_result', {
        message: { parts: [{ functionResponse: { id, response: { error } } }] },
      }),
    ],
    'opencode-json': (second, error) => {
      const time = { start: ms(second), end: ms(second + 1) };
      const state = { status: 'completed', time, metadata: { exit: error ? 2 : 0 } };
      const told = part(second + 1, 'tool_use', {
        part: { type: 'tool', tool: 'bash', callID: id, state },
      });
      return [told, told];
    },
    'pi-json': (_, error) => [piCall(id, 'read'), piResult(id, 'read', error)],
  };

  test.each(Object.keys(CALLS))('are each counted in %s', async (from) => {
    const records = [CALLS[from](1), CALLS[from](3), CALLS[from](5, 'Exit code 2')].flat();
    expect(await summaryOf(records, from)).toMatchObject({ toolCalls: 3, failedToolCalls: 1 });
  });
});

describe('a Claude Code transcript', () => {
  test.each([
    ['progress', { data: { type: 'hook_progress', hookEvent: 'Stop' } }, 'succeeded'],
    ['system', { subtype: 'stop_hook_summary' }, 'succeeded'],
    ['attachment', { attachment: { type: 'hook_success', hookEvent: 'Stop' } }, 'succeeded'],
    ['progress', { data: { type: 'hook_progress', hookEvent: 'SubagentStop' } }, 'unknown'],
  ])('that ends on the %s line %j has the outcome %s', async (type, fields, outcome) => {
    const summary = await summaryOf([prompt, reply(1, words), line(2, type, fields)]);
    expect(summary.outcome).toBe(outcome);
  });

  test.each([false, true])(
    'counts an inline subagent once (with its file: %j)',
    async (hasFile) => {
      const own = [reply(2, bash('inner'), { usage: { input_tokens: 70 } }), result(3, 'inner')];
      const copies = own.map((message, index) => {
        return line(10 + index, 'progress', {
          data: { type: 'agent_progress', agentId: 'a1', message },
        });
      });
      const file = hasFile ? own.map((one) => ({ ...one, agentId: 'a1' })) : [];
      expect(await summaryOf([prompt, ...copies, ...file])).toMatchObject({
        toolCalls: 1,
        agents: 2,
        usage: { inputTokens: 70 },
      });
    },
  );

  test.each([
    [90, 160],
    [70, 70],
  ])(
    "adds an inline subagent's last reply of %d, unless it is copied",
    async (last, inputTokens) => {
      const message = reply(2, bash('inner'), { usage: { input_tokens: 70 } });
      const data = { type: 'agent_progress', agentId: 'a1', message };
      const toolUseResult = { agentId: 'a1', usage: { input_tokens: last } };
      const records = [prompt, line(3, 'progress', { data }), { ...result(4, 't'), toolUseResult }];
      expect((await summaryOf(records)).usage.inputTokens).toBe(inputTokens);
    },
  );

  test('adds an advisor and a summary on the server, once for a reply of two lines', async () => {
    const iterations = [
      { type: 'message', input_tokens: 1 },
      { type: 'advisor_message', model: 'claude-opus-4-5', input_tokens: 20 },
      { type: 'compaction', input_tokens: 300 },
    ];
    const first = reply(1, words, { usage: { input_tokens: 1, iterations } });
    const { usage } = await summaryOf([prompt, first, { ...first, uuid: 'second' }]);
    expect(usage.inputTokens).toBe(321);
    expect(usage.costUsd).toBeCloseTo(301e-6 + 20 * 5e-6, 8);
  });

  test('takes a lone reply with no prompt for a warm-up', async () => {
    const warmUp = { ...reply(2, words), agentId: 'w', parentUuid: null };
    expect((await summaryOf([prompt, reply(1, words), warmUp])).agents).toBe(1);
  });

  test.each([
    ['Words that nobody has seen before', '2.1.9', 1],
    ['Exit code 1\nPermission to use it was denied', '2.1.9', 0],
    ['Command timed out after 2m', '2.1.9', 0],
    ['A write to that folder needs approval first', undefined, 1],
    ['That path is outside the allowed folders', undefined, 1],
    ['make: no rule', '1.0.80', 0],
  ])('with the error %j, in %s, has %d declined', async (error, version, declinedToolCalls) => {
    const summary = await summaryOf([reply(1, bash('a')), { ...result(2, 'a', error), version }]);
    expect(summary).toMatchObject({ declinedToolCalls, failedToolCalls: 1 - declinedToolCalls });
  });
});

test.each([
  [[], 1],
  [[hook(3, 'PostToolUse', { tool_use_id: 'a', tool_name: 'Bash' })], 0],
])('in hooks, a call with only a batch and the events %j has %d declined', async (late, count) => {
  const call = { tool_use_id: 'a', tool_name: 'Bash' };
  const batch = hook(2, 'PostToolBatch', { tool_calls: [{ ...call, tool_response: 'New words' }] });
  const summary = await summaryOf([hook(1, 'PreToolUse', call), batch, ...late, hook(4, 'Stop')]);
  expect(summary).toMatchObject({ toolCalls: 1, declinedToolCalls: count });
});

test.each([
  ['read', 'Path not found: the blocked list'],
  ['grep', 'No match in src/blocked.ts'],
  ['fetch', 'The request was blocked by the server'],
])("pi's %s has failed with %j", async (name, text) => {
  expect((await summaryOf([piCall('a', name), piResult('a', name, text)])).failedToolCalls).toBe(1);
});

test.each([
  ['claude-transcript', [prompt, reply(1, words, { stop_reason: 'max_tokens' })]],
  ['claude-stream-json', [{ type: 'result', subtype: 'success', stop_reason: 'max_tokens' }]],
  ['opencode-json', [step(1, { reason: 'length' })]],
  ['pi-json', [piMessage({ role: 'assistant', content: words, stopReason: 'length' })]],
  [
    'gemini-hooks',
    [
      hook(1, 'AfterModel', { llm_response: { candidates: [{ finishReason: 'MAX_TOKENS' }] } }),
      hook(2, 'AfterAgent'),
    ],
  ],
])('a last reply that is cut off fails the run in %s', async (from, records) => {
  expect(await summaryOf(records, from)).toMatchObject({
    outcome: 'failed',
    outcomeReason: 'max-output',
    apiError: null,
  });
});

test("Copilot's messages give the output of each run that never shut down", async () => {
  const message = (second) =>
    event(second, 'assistant.message', { outputTokens: 40, model: 'gpt-5' });
  const modelMetrics = { 'gpt-5': { usage: { inputTokens: 500, outputTokens: 40 } } };
  const records = [
    message(1),
    event(2, 'session.resume'),
    message(3),
    event(4, 'session.shutdown', { modelMetrics }),
    event(5, 'session.resume'),
    message(6),
  ];
  const { usage, notes } = await summaryOf(records, 'copilot-session');
  expect(usage).toMatchObject({ inputTokens: 500, outputTokens: 120 });
  expect(notes.join()).toContain('only the output');
});

test("Qwen Code's memory helper uses tokens, and is no agent", async () => {
  const logged = (second, name, fields) => {
    const uiEvent = {
      'event.name': name,
      'event.timestamp': at(second),
      prompt_id: 's#managed-auto-memory-dreamer-1#0',
      ...fields,
    };
    return line(second, 'system', { subtype: 'ui_telemetry', systemPayload: { uiEvent } });
  };
  const records = [
    line(0, 'user', {}),
    logged(1, 'qwen-code.api_response', { input_token_count: 9 }),
    logged(2, 'qwen-code.tool_call', { function_name: 'read_file', status: 'error' }),
  ];
  expect(await summaryOf(records, 'qwen-session')).toMatchObject({
    agents: 1,
    toolCalls: 0,
    usage: { inputTokens: 9 },
  });
});

test.each([
  [
    'gemini-session',
    geminiReply(1, { tokens: { input: 10, tool: 20, output: 1, total: 35 } }),
    { inputTokens: 30, outputTokens: 5 },
  ],
  [
    'opencode-json',
    step(1, { tokens: { input: 10, output: 5, reasoning: 4, total: 15 } }),
    { outputTokens: 5 },
  ],
  [
    'opencode-json',
    step(1, { tokens: { input: 10, output: 5, reasoning: 4, total: 19 } }),
    { outputTokens: 9 },
  ],
  [
    'gemini-session',
    geminiReply(1, { tokens: { input: 10, output: 1, thoughts: 4 } }),
    { outputTokens: 5 },
  ],
  ...[
    ['1.1.20', 5],
    ['1.3.16', 9],
  ].map(([version, outputTokens]) => {
    const parts = [{ type: 'step-finish', tokens: { input: 10, output: 5, reasoning: 4 } }];
    const messages = [{ info: { role: 'assistant' }, parts }];
    return ['opencode-export', { info: { projectID: 'p', version }, messages }, { outputTokens }];
  }),
  [
    'codewhale-session',
    {
      metadata: { id: 's', total_tokens: 7, cost: { session_cost_usd: 1, subagent_cost_usd: 2 } },
      messages: [{ role: 'user', content: 'Go.' }],
    },
    { costUsd: 3, totalTokens: 7 },
  ],
])('%s has each token of %j once', async (from, record, usage) => {
  expect((await summaryOf([record], from)).usage).toMatchObject(usage);
});

test.each([
  [['Not logged in · Please run /login'], 'auth'],
  [[400, 'API key not valid. Please pass a valid API key.'], 'auth'],
  [['unexpected status 403 Forbidden'], 'auth'],
  [[429, 'insufficient_quota'], 'quota'],
  [['rate_limit', "You've hit your weekly limit"], 'quota'],
  [[429, 'Quota exceeded for requests per minute'], 'rate-limit'],
  [[{ http_connection_failed: { http_status_code: 503 } }], 'overloaded'],
  [[400, 'maximum context length is 8192 tokens'], 'context'],
  [['API Error: 400 tools.3: unknown field'], 'bad-request'],
  [['stream disconnected after 500 ms'], undefined],
])('the API error %j has the cause %s', (clues, cause) => {
  expect(endingOfApiError(...clues).apiError).toBe(cause);
});

describe.each([
  ['Blocked by a rule of the team', 1],
  ['Not on a Friday, please', 1],
  ['params must have required property command', 0],
  ['The port is blocked\nExit Code: 1', 0],
  ['spawn sh: permission denied', 0],
])("a command's error %j has %d declined", (error, declinedToolCalls) => {
  const name = 'run_shell_command';
  const response = { functionResponse: { id: 'a', name, response: { error } } };
  const state = { status: 'error', error };
  const message = { content: [{ type: 'tool_use', id: 'a', name }] };
  test.each([
    [
      'opencode-json',
      [part(1, 'tool_use', { part: { type: 'tool', tool: 'bash', callID: 'a', state } })],
    ],
    [
      'gemini-session',
      [geminiReply(1, { toolCalls: [{ id: 'a', name, status: 'error', result: [response] }] })],
    ],
    [
      'qwen-stream-json',
      [
        { type: 'assistant', message },
        result(2, 'a', error),
        { type: 'result', permission_denials: declinedToolCalls ? [{ tool_use_id: 'a' }] : [] },
      ],
    ],
  ])('in %s', async (from, records) => {
    expect(await summaryOf(records, from)).toMatchObject({ toolCalls: 1, declinedToolCalls });
  });
});

test("CodeWhale's error is the API's if its words say so", async () => {
  const lines = [
    { type: 'error', error: 'HTTP 429 Too Many Requests' },
    { type: 'metadata', meta: { status: 'failed' } },
    { type: 'done' },
  ];
  const records = lines.map((one) => ({ schema: 'codewhale.exec-stream', ...one }));
  expect((await summaryOf(records)).apiError).toBe('rate-limit');
});

test('an overflow fails an OpenCode run only if no reply follows it', async () => {
  const overflow = part(1, 'error', { error: { name: 'ContextOverflowError' } });
  expect((await summaryOf([overflow])).apiError).toBe('context');
  expect((await summaryOf([overflow, step(2, { reason: 'stop' })])).outcome).toBe('succeeded');
});
