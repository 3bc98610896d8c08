import { describe, expect, test } from '@jest/globals';
import { qwenLine as line, SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { live } from './live.js';
import { read } from './read.js';

const ORIGIN_MS = Date.UTC(2026, 0, 5, 10);
const PROMPT_ID = 'one########0';

test("a stream keeps its lines, and gives way to Claude Code's that follows it", async () => {
  const run = await live();
  const records = [...SAMPLE_RUNS['qwen-stream-json'], ...SAMPLE_RUNS['claude-stream-json']];
  for (const record of records) await run.send(record);
  const labels = (await run.close()).tools.map(({ label }) => label);
  expect(labels).toEqual(
    expect.arrayContaining(['read_file', 'run_shell_command', 'Read', 'Bash']),
  );
});

describe('a session file', () => {
  const prompt = line(0, 'user', [{ text: 'go' }]);
  const calls = (...ids) =>
    line(
      1,
      'assistant',
      ids.map((id) => ({ functionCall: { id, name: 'edit' } })),
    );
  const result = (id, status) =>
    line(9, 'tool_result', [{ functionResponse: { id } }], { toolCallResult: { status } });
  const event = (name, fields) => {
    const stamp = { 'event.name': `qwen-code.${name}`, 'event.timestamp': ORIGIN_MS + 9000 };
    const systemPayload = { uiEvent: { ...stamp, prompt_id: PROMPT_ID, ...fields } };
    return line(9, 'system', [], { subtype: 'ui_telemetry', systemPayload });
  };

  test('a refusal is a wait, and ends the turn', async () => {
    const refusal = event('tool_call', { call_id: 'a', decision: 'reject', duration_ms: 8000 });
    const { summary } = await read([prompt, calls('a'), refusal, result('a', 'cancelled')]);
    const expected = { declinedToolCalls: 1, waitingMs: 8000, outcome: 'interrupted' };
    expect(summary).toMatchObject({ ...expected, activeMs: { filesystem: 0 } });
  });

  test('one cancelled call spares the others of its reply', async () => {
    const lines = [prompt, calls('a', 'b'), result('a', 'cancelled'), result('b', 'error')];
    expect((await read(lines)).summary).toMatchObject({ declinedToolCalls: 1, failedToolCalls: 1 });
  });

  test.each([400, 503])('a last request that gets a %i has failed the turn', async (code) => {
    const { summary } = await read([prompt, event('api_error', { status_code: code })]);
    expect(summary).toMatchObject({ outcome: 'failed', outcomeReason: 'api-error', errors: 1 });
  });
});

test('in hooks, a refused round ends the turn, and a denied call does not', async () => {
  const summaryOf = async (entry) => {
    const batch = {
      hook_event_name: 'PostToolBatch',
      tool_calls: [{ tool_call_id: 'a', ...entry }],
    };
    const events = [{ hook_event_name: 'UserPromptSubmit', prompt: 'go' }, batch];
    return (await read(events.map((event) => ({ ...event, prompt_id: PROMPT_ID })))).summary;
  };
  const denied = { status: 'error', tool_response: { error_type: 'execution_denied' } };
  const declined = { declinedToolCalls: 1 };
  expect(await summaryOf(denied)).toMatchObject({ ...declined, outcome: 'unknown' });
  expect(await summaryOf({ status: 'cancelled' })).toMatchObject({
    ...declined,
    outcome: 'interrupted',
  });
});

test('over OTLP, an allowed call runs from the end of its wait, though its log comes first', async () => {
  const ns = (second) => `${ORIGIN_MS + second * 1000}000000`;
  const attributes = {
    'event.name': 'qwen-code.tool_call',
    call_id: 'a',
    function_name: 'edit',
    status: 'success',
    decision: 'accept',
    duration_ms: 9000,
  };
  const wait = {
    name: 'qwen-code.tool.blocked_on_user',
    traceId: 'ab'.repeat(16),
    spanId: 'cd'.repeat(8),
    startTimeUnixNano: ns(0),
    endTimeUnixNano: ns(7),
    attributes: { 'tool.call_id': 'a' },
  };
  const run = await live(ORIGIN_MS - 1000);
  await run.send({ resourceLogs: [] }, 11);
  await run.send({
    resourceLogs: [{ scopeLogs: [{ logRecords: [{ timeUnixNano: ns(9), attributes }] }] }],
  });
  await run.send({ resourceSpans: [{ scopeSpans: [{ spans: [wait] }] }] });
  expect(await run.close()).toMatchObject({ waitingMs: 7000, activeMs: { filesystem: 2000 } });
});
