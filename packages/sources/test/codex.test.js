import { describe, expect, test } from '@jest/globals';
import { WORK_TIMEOUT_MS } from '@tidepet/runtime';
import { SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { read } from './read.js';
const call = { type: 'function_call', name: 'shell', call_id: 'a', arguments: '{}' };
test.each([
    ['Wall time: 1 seconds\nProcess exited with code 2\nOutput:\n', 'failed'],
    ['Wall time: 1 seconds\nProcess exited with code 0\nOutput:\nProcess exited with code 1', 'ok'],
    ['Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\nExit code: 1', 'unknown'],
    ['Exit code: 127\nWall time: 0 seconds\nOutput:\n', 'failed'],
    [[{ type: 'input_text', text: 'Script failed\nWall time 0.1 seconds' }], 'failed'],
    ['{"output":"","metadata":{"exit_code":1}}', 'failed'],
    ['{"output":"Script failed","metadata":{"exit_code":0}}', 'ok'],
    ['apply_patch verification failed: no such lines', 'failed'],
    ['exec command rejected by user', 'declined'],
    ['user rejected MCP tool call', 'declined'],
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
describe('a long command hides no outcome', () => {
    const script = `grep 'rejected by user' <<END\nOutput:\n${'a line\n'.repeat(200)}END`;
    const refusal = String.raw `CreateProcess { message: "Rejected(\"rejected by user\")" }`;
    test.each([
        ['failed', `Command: ${script}\nChunk ID: 1\nProcess exited with code 1\nOutput:\n`],
        ['ok', `Command: ${script}\nChunk ID: 1\nProcess exited with code 0\nOutput:\n`],
        ['declined', `exec_command failed for \`sh\n${script}\`: ${refusal}`],
    ])('%s', async (outcome, output) => {
        const { spans } = await read([call, { type: 'function_call_output', call_id: 'a', output }]);
        expect(spans.map((span) => span.outcome)).toEqual([outcome]);
    });
});
describe("a rollout's silence", () => {
    const line = (second, type, payload) => ({ timestamp: 1800000000 + second, type, payload });
    const started = (second) => line(second, 'event_msg', { type: 'task_started' });
    const thought = (second) => line(second, 'response_item', { type: 'reasoning' });
    test('is no work between a crash and the next prompt', async () => {
        const prompt = line(600, 'response_item', { type: 'message', role: 'user' });
        const { summary } = await read([started(0), thought(2), prompt, started(600)]);
        expect(summary.activeMs.reasoning).toBe(2000);
    });
    test("is the model's time only until the timeout", async () => {
        const { summary } = await read([started(0), thought(86400)]);
        expect(summary.activeMs.reasoning).toBe(WORK_TIMEOUT_MS);
    });
});
test('a command that completes after its turn is one call', async () => {
    const item = { id: 'a', type: 'command_execution' };
    const { summary } = await read([
        { type: 'item.started', item },
        { type: 'turn.completed' },
        { type: 'item.completed', item: { ...item, exit_code: 1 } },
    ]);
    expect(summary).toMatchObject({ toolCalls: 1, failedToolCalls: 1 });
});
test('a refused MCP call is declined', async () => {
    const error = { message: 'user cancelled MCP tool call' };
    const item = { id: 'a', type: 'mcp_tool_call', status: 'failed', error };
    const { summary } = await read([{ type: 'item.completed', item }]);
    expect(summary).toMatchObject({ declinedToolCalls: 1, errors: 0 });
});
test('a spawned agent is counted', async () => {
    const item = { type: 'collab_tool_call', tool: 'spawn_agent', receiver_thread_ids: ['b', 'c'] };
    const { summary } = await read([{ type: 'item.completed', item }]);
    expect(summary).toMatchObject({ toolCalls: 1, agents: 3 });
    expect(summary.notes.join()).toContain('calls that subagents made');
});
test('a warning and a retry in the stream are no errors', async () => {
    const { summary } = await read([
        { type: 'item.completed', item: { id: 'a', type: 'error', message: 'clamping a timeout' } },
        { type: 'turn.started' },
        { type: 'error', message: 'Reconnecting... 1/5' },
        { type: 'turn.completed' },
    ]);
    expect(summary.errors).toBe(0);
});
test.each([
    ['completed', null],
    ['failed', -1],
])('a command that is left running, and closed as %s, is unknown', async (status, exit_code) => {
    const item = { id: 'a', type: 'command_execution' };
    const { spans } = await read([
        { type: 'item.started', item },
        { type: 'turn.completed' },
        { type: 'item.completed', item: { ...item, status, exit_code } },
    ]);
    expect(spans).toMatchObject([{ outcome: 'unknown' }]);
});
