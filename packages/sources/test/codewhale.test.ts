import { expect, test } from '@jest/globals';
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
  const { summary } = await read(session((index) => index));
  expect(summary).toMatchObject({ toolCalls: 2, durationMs: 2000 });
});

test('a session whose times are all the time of saving has none', async () => {
  expect((await read(session(() => 0))).summary).toMatchObject({ timing: 'order', toolCalls: 2 });
});
