import { describe, expect, test } from '@jest/globals';
import { traceRequests } from '@tidepet/report/internal/otlp';
import { summarise } from '@tidepet/runtime';
import { read } from './read.js';

const pet = {
  expressionVersion: 2,
  wild: false,
  format: 'claude-hooks',
  timing: 'arrival',
  startedAtEpochMs: 1_790_000_000_000,
  labels: { job: 'lint' },
};
const span = (id, more = {}) => ({
  id,
  nameHash: id,
  agentId: '',
  channel: 'code',
  startMs: 100,
  isToolCall: true,
  label: 'Bash',
  isWaiting: false,
  isContinuation: false,
  isContainer: false,
  ...more,
});
const ended = (id, outcome, more = {}) => {
  return { type: 'span-ended', span: { ...span(id, more), endMs: 900, outcome } };
};
const fact = (kind, data) => ({ type: 'fact', kind: `tidepet.${kind}`, atMs: 900, data });
const usage = (inputTokens, more = {}) => {
  const counts = { inputTokens, outputTokens: 0, cacheReadTokens: 5, cacheWriteTokens: 2 };
  return fact('usage', { model: 'claude-opus-5', ...counts, costUsd: 0.25, ...more });
};
const NO_CALL = { isToolCall: false, label: '' };
const EVENTS = [
  { type: 'birth', pet },
  fact('turn-started', {}),
  ended('01', 'unknown'),
  ended('02', 'declined', { label: 'mcp' }),
  ended('03', 'ok', { agentId: 'aa' }),
  ended('04', 'ok', { ...NO_CALL, channel: 'human', isWaiting: true }),
  ended('05', 'failed', { ...NO_CALL, channel: 'error' }),
  ended('06', 'failed', { ...NO_CALL, channel: 'agent', isContainer: true }),
  { type: 'span-started', span: span('07') },
  fact('correction', { spanId: '01', was: 'unknown', outcome: 'failed' }),
  usage(100, { reply: '0a' }),
  usage(20, { reply: '0b' }),
  usage(-30),
  fact('retry', { delayMs: 500 }),
  fact('turn-ended', { outcome: 'failed', reason: 'api-error' }),
  { type: 'end', tick: 30, durationMs: 1000 },
];

async function linesOf(events, spansPerRequest = 4) {
  const lines = [];
  for await (const { json } of traceRequests([events], { spansPerRequest, nowEpochMs: 1e12 })) {
    lines.push(json);
  }
  return lines;
}

const spansOf = (lines) =>
  lines.flatMap((line) => JSON.parse(line).resourceSpans[0].scopeSpans[0].spans);

describe('a trace', () => {
  test('reads back with corrections applied, and with usage that went down', async () => {
    const { summary } = await read((await linesOf(EVENTS)).join('\n'));
    expect(summary).toMatchObject({
      outcome: 'failed',
      outcomeReason: 'api-error',
      durationMs: 1000,
      toolCalls: 4,
      failedToolCalls: 1,
      declinedToolCalls: 1,
      errors: 2,
      agents: 2,
      waitingMs: 800,
      turns: 1,
      retries: 1,
      usage: { inputTokens: 90, cacheReadTokens: 15, cacheWriteTokens: 6, costUsd: 0.75 },
    });
    expect(summary.tools).toEqual((await summarise([EVENTS])).tools);
  });

  test('is one tree, in batches, with the names and counts of the GenAI conventions', async () => {
    const lines = await linesOf(EVENTS);
    const spans = spansOf(lines);
    const nameOf = (id) => spans.find(({ spanId }) => spanId === id)?.name;
    expect(lines).toHaveLength(3);
    expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(1);
    expect(spans.map((each) => [nameOf(each.parentSpanId), each.name, each.status.code])).toEqual([
      ['invoke_agent main', 'wait', undefined],
      ['invoke_agent main', 'error', 2],
      ['invoke_agent main', 'agent', 2],
      ['invoke_agent main', 'execute_tool Bash', 2],
      ['invoke_agent main', 'execute_tool mcp', undefined],
      ['invoke_agent subagent', 'execute_tool Bash', undefined],
      ['invoke_agent main', 'execute_tool Bash', undefined],
      ...Array(3).fill(['invoke_agent main', 'chat claude-opus-5', undefined]),
      ['invoke_agent main', 'invoke_agent subagent', undefined],
      [undefined, 'invoke_agent main', 2],
    ]);
    const inputs = spans
      .flatMap(({ attributes }) => attributes)
      .filter(({ key }) => key === 'gen_ai.usage.input_tokens');
    expect(inputs.map(({ value }) => value.intValue)).toEqual(['97', '7', '7']);
  });

  test('of a run with no times reads back with none', async () => {
    const untimed = {
      type: 'birth',
      pet: { ...pet, timing: 'order', startedAtEpochMs: undefined },
    };
    const { summary } = await read((await linesOf([untimed, ended('01', 'ok')])).join('\n'));
    expect(summary).toMatchObject({ toolCalls: 1, durationMs: null, startedAt: null });
  });

  test('cannot be made of a tape', async () => {
    const tape = { type: 'birth', pet: { ...pet, format: 'tape' } };
    await expect(linesOf([tape])).rejects.toMatchObject({ code: 'no-spans' });
  });
});

describe('a file of events', () => {
  test('reads back whole, and skips a type from a newer release with a warning', async () => {
    const { events, warnings } = await read([...EVENTS, { type: 'newer' }]);
    expect(events).toEqual(EVENTS);
    expect(warnings.map(({ code }) => code)).toEqual(['skipped-records']);
  });

  test.each([
    ['missing-origin', 1, EVENTS.slice(2)],
    ['event-order', 2, [EVENTS[0], ...EVENTS]],
    ['invalid-log-event', 2, [EVENTS[0], ended('not a hash', 'ok')]],
  ])('is refused with %s at its line', async (code, line, events) => {
    await expect(read(events)).rejects.toMatchObject({ code, place: { line } });
  });
});
