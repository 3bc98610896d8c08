import { describe, expect, test } from '@jest/globals';
import { read } from './read.js';

const at = (second) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();
const event = (second, name, payload) => {
  return { seq: second * 7, timestamp: at(second), thread_id: 't', event: name, payload };
};

test("a journal's tool name outranks its item's kind", async () => {
  const payload = { item: { id: 'i', kind: 'file_change' }, tool: { name: 'todo_write' } };
  const { spans } = await read([event(0, 'item.started', payload)]);
  expect(spans).toMatchObject([{ channel: 'orchestration', label: 'todo_write' }]);
});

test('a denied approval is a wait and a decline, and an automatic one is neither', async () => {
  const item = { id: 'i', kind: 'tool_call' };
  const { summary } = await read([
    event(0, 'item.started', { item, tool: { id: 'c', name: 'bash' } }),
    event(1, 'approval.required', { approval_id: 'c' }),
    event(5, 'approval.decided', { approval_id: 'c', decision: 'deny' }),
    event(5, 'item.failed', { item }),
    event(6, 'approval.required', { approval_id: 'd', auto: true }),
    event(9, 'turn.completed', {}),
  ]);
  expect(summary).toMatchObject({ waitingMs: 4000, declinedToolCalls: 1, errors: 0 });
});

function session(secondOf) {
  const entry = (id, parent_id, index) => {
    const message = { role: 'assistant', content: [{ type: 'tool_use', id, name: 'read' }] };
    return { id, parent_id, kind: 'message', created_at: at(secondOf(index)), message };
  };
  const entries = [entry('a', 'c', 0), entry('abandoned', 'a', 1), entry('c', 'a', 2)];
  return [{ metadata: { id: 's' }, messages: [], journal: { entries, leaf_id: 'c' } }];
}

test('a session follows its live branch, even if its parents form a ring', async () => {
  expect((await read(session(() => 0))).summary.toolCalls).toBe(2);
});

test("a session's times are those of saving, however far apart", async () => {
  const { summary } = await read(session((index) => index * 20));
  expect(summary).toMatchObject({ timing: 'order', durationMs: null });
});

describe.each([
  ["Tool 'bash' denied by user", 'declined'],
  ['Error: Failed to authorize tool execution: a rule', 'declined'],
  ['Tool execution cancelled: stopped', 'declined'],
  ["Exit code 1\nTool 'bash' denied by user", 'failed'],
])('the error %j is %s', (text, outcome) => {
  const outcomeOf = async (records) => (await read(records)).spans.at(-1).outcome;

  test('in a stream', async () => {
    const line = { schema: 'codewhale.exec-stream', type: 'tool_result', status: 'error' };
    expect(await outcomeOf([{ ...line, id: 'c', name: 'bash', output: text }])).toBe(outcome);
  });

  test('in a journal', async () => {
    const item = { id: 'i', kind: 'tool_call', detail: text };
    expect(await outcomeOf([event(0, 'item.failed', { item })])).toBe(outcome);
  });

  test('in a session', async () => {
    const result = { type: 'tool_result', tool_use_id: 'c', is_error: true, content: text };
    const messages = [
      { role: 'assistant', content: [{ type: 'tool_use', id: 'c', name: 'bash' }] },
      { role: 'user', content: [result] },
    ];
    expect(await outcomeOf([{ metadata: { id: 's' }, messages }])).toBe(outcome);
  });
});

test.each([
  ['permission_denied', 'declined'],
  ['cancelled', 'declined'],
  ['execution_failed', 'failed'],
])('the category %s is %s, whatever the words', async (error_category, outcome) => {
  const line = { schema: 'codewhale.exec-stream', type: 'tool_result', id: 'c', name: 'bash' };
  const output = outcome === 'failed' ? 'denied by user' : '';
  const { spans } = await read([{ ...line, status: 'error', error_category, output }]);
  expect(spans).toMatchObject([{ outcome }]);
});

describe("a stream's last receipt", () => {
  const counts = { input_tokens: 1200, output_tokens: 80, prompt_cache_hit_tokens: 900 };
  const TOKENS = { inputTokens: 300, outputTokens: 80, cacheReadTokens: 900 };
  async function summaryOf(replies, status) {
    const receipt = { type: 'metadata', meta: { ...counts, model: 'deepseek-chat', status } };
    const lines = [{ type: 'content', content: 'Hi' }, ...replies, receipt, { type: 'done' }];
    return (await read(lines.map((line) => ({ schema: 'codewhale.exec-stream', ...line }))))
      .summary;
  }

  test('gives the tokens and the model, when no reply does', async () => {
    const usage = { ...TOKENS, models: ['deepseek-chat'], costSource: 'estimated' };
    expect(await summaryOf([], 'completed')).toMatchObject({
      outcome: 'succeeded',
      turns: 1,
      usage,
    });
  });

  test.each(['failed', 'interrupted'])('can say %s, and counts no reply twice', async (status) => {
    const summary = await summaryOf([{ type: 'turn_usage', ...counts }], status);
    expect(summary).toMatchObject({ outcome: status, turns: 1, usage: TOKENS });
  });
});
