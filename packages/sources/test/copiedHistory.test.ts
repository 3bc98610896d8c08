import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { copilotEvent } from '@tidepet/test-support/agents';
import { read } from './read.js';
import { readFile, writeFiles } from './readFile.js';

const ms = (second) => Date.UTC(2026, 2, 4) + second * 1000;
const at = (second) => new Date(ms(second)).toISOString();
const COPIED = { forkedFrom: { sessionId: 'parent' } };

const claudeReply = (second, input_tokens, more) => ({
  ...{ type: 'assistant', sessionId: 's', timestamp: at(second), ...more },
  message: { id: `m${second}`, content: [], usage: { input_tokens } },
});
const qwenReply = (second, input_token_count, more) => ({
  ...{ type: 'system', subtype: 'ui_telemetry', sessionId: 's', timestamp: at(second), ...more },
  systemPayload: {
    uiEvent: {
      'event.name': 'qwen-code.api_response',
      'event.timestamp': at(second),
      input_token_count,
    },
  },
});
const opencodeReply = (second, input) => ({
  info: { role: 'assistant', time: { created: ms(second) } },
  parts: [{ type: 'step-finish', id: `p${second}`, tokens: { input } }],
});

test.each([
  [
    'Claude Code',
    [
      claudeReply(1, 500, COPIED),
      claudeReply(9, 30),
      { type: 'cost-state', modelUsage: { other: { inputTokens: 530 } } },
    ],
  ],
  ['Qwen Code', [qwenReply(1, 500, COPIED), qwenReply(9, 30)]],
  [
    'OpenCode',
    [
      {
        info: { projectID: 'p', time: { created: ms(5) } },
        messages: [opencodeReply(1, 500), opencodeReply(9, 30)],
      },
    ],
  ],
])('a branch in %s counts only its own replies', async (_, records) => {
  expect((await read(records)).summary.usage.totalTokens).toBe(30);
});

test.each([
  ['go on', { count: 2, inputTokens: 2500, outputTokens: 120 }],
  ['start again, and come out larger', { count: 1, inputTokens: 1500, outputTokens: 70 }],
])("Copilot's totals count once when they %s after a resume", async (_, last) => {
  const shutdown = (second, { count, ...usage }) =>
    copilotEvent(second, 'session.shutdown', {
      modelMetrics: { 'gpt-5': { requests: { count }, usage } },
    });
  const { summary } = await read([
    copilotEvent(0, 'session.start', { sessionId: 'one' }),
    copilotEvent(1, 'assistant.message', { outputTokens: 50 }),
    shutdown(2, { count: 1, inputTokens: 1000, outputTokens: 50 }),
    copilotEvent(3, 'session.resume'),
    copilotEvent(4, 'assistant.message', { outputTokens: 70 }),
    shutdown(5, last),
  ]);
  expect(summary.usage).toMatchObject({ inputTokens: 2500, outputTokens: 120 });
});

test("Codex's reviewer of approvals adds its tokens to its parent's, and no work", async () => {
  const rollout = (meta, input_tokens) =>
    [
      ['session_meta', meta],
      ['event_msg', { type: 'task_started' }],
      [
        'response_item',
        { type: 'function_call', call_id: meta.id, name: 'shell', arguments: '{}' },
      ],
      ['token_usage_record', { response_id: meta.id, usage: { input_tokens } }],
    ].map(([type, payload], second) => ({ timestamp: at(second), type, payload }));
  const source = { subagent: { other: 'guardian' } };
  const path = writeFiles(temporaryDirectory(), {
    'rollout-a.jsonl': rollout({ id: 'a' }, 500),
    'rollout-b.jsonl': rollout({ id: 'b', parent_thread_id: 'a', source }, 30),
  });
  expect((await readFile(path)).summary).toMatchObject({
    toolCalls: 1,
    agents: 1,
    usage: { totalTokens: 530 },
  });
});
