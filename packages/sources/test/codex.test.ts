import { expect, test } from '@jest/globals';
import { SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { read } from './read.js';

const call = { type: 'function_call', name: 'shell', call_id: 'a', arguments: '{}' };

test.each([
  ['Wall time: 1 seconds\nProcess exited with code 2\nOutput:\n', 'failed'],
  ['Wall time: 1 seconds\nProcess exited with code 0\nOutput:\nProcess exited with code 1', 'ok'],
  ['Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\nExit code: 1', 'ok'],
  ['Exit code: 127\nWall time: 0 seconds\nOutput:\n', 'failed'],
  [[{ type: 'input_text', text: 'Script failed\nWall time 0.1 seconds' }], 'failed'],
  ['{"output":"","metadata":{"exit_code":1}}', 'failed'],
  ['{"output":"Script failed","metadata":{"exit_code":0}}', 'ok'],
  ['apply_patch verification failed: no such lines', 'failed'],
  ['exec command rejected by user', 'declined'],
  ['Plan updated', 'ok'],
])('the output %j is %s', async (output, outcome) => {
  const { spans } = await read([call, { type: 'function_call_output', call_id: 'a', output }]);
  expect(spans.map((span) => span.outcome)).toEqual([outcome]);
});

test('an early rollout has no times, and plays in order', async () => {
  const header = { id: 's', timestamp: '2025-06-01T00:00:00Z', instructions: null };
  const { summary, warnings } = await read([header, { record_type: 'state' }, call]);
  expect(summary).toMatchObject({ format: 'codex-rollout', timing: 'order', durationMs: null });
  expect([summary.toolCalls, warnings]).toEqual([1, []]);
});

test('a paginated rollout counts each message once', async () => {
  const line = (type, payload) => ({ timestamp: '2026-01-01T00:00:00Z', type, payload });
  const { spans } = await read([
    line('response_item', { type: 'message', role: 'user' }),
    line('event_msg', { type: 'item_completed', item: { type: 'UserMessage' } }),
    line('response_item', { type: 'message', role: 'assistant' }),
    line('event_msg', { type: 'item_completed', item: { type: 'AgentMessage' } }),
  ]);
  expect(spans.map((span) => span.channel)).toEqual(['human', 'communication']);
});

test('item ids begin again in each run of exec', async () => {
  const run = SAMPLE_RUNS['codex-exec-json'];
  expect((await read([...run, ...run])).summary.toolCalls).toBe(6);
});

test('a failed turn is one error, and a declined command is none', async () => {
  const item = { id: 'a', type: 'command_execution', status: 'declined' };
  const lines = [{ type: 'item.completed', item }, { type: 'error' }, { type: 'turn.failed' }];
  expect((await read(lines)).summary).toMatchObject({ errors: 1, declinedToolCalls: 1 });
});
