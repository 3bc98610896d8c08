import { expect, test } from '@jest/globals';
import { compileSpans } from '@tidepet/core';
import { WaterfallBuilder } from './waterfallBuilder.js';

function call(startMs, endMs, fields = {}) {
  const id = startMs.toString(16).padStart(12, '0');
  const flags = { isToolCall: true, isWaiting: false, isContinuation: false, isContainer: false };
  const names = { id, nameHash: 'aa', agentId: '', label: 'Bash', channel: 'code' };
  return { ...flags, ...names, startMs, endMs, outcome: 'ok', ...fields };
}

const ended = (span) => ({ type: 'span-ended', span });
const fact = (kind, atMs, data = {}) => ({ type: 'fact', kind: `tidepet.${kind}`, atMs, data });

function traceOf(events, format = 'live') {
  const builder = new WaterfallBuilder({ type: 'birth', pet: { format, timing: 'arrival' } });
  for (const event of events) builder.add(event);
  return builder.waterfall(9000);
}

test('subagents are numbered by their starts, and an open call reaches the end', () => {
  const { rows } = traceOf([
    ended(call(3000, 4000, { agentId: 'bb' })),
    ended(call(1000, 5000, { agentId: 'aa', label: 'Read' })),
    { type: 'span-started', span: call(6000) },
  ]);
  expect(rows).toMatchObject([
    { name: 'main agent', bars: [{ startMs: 6000, endMs: 9000, outcome: 'open' }] },
    { name: 'agent 1', bars: [{ label: 'Read' }] },
    { name: 'agent 2', bars: [{ label: 'Bash' }] },
  ]);
});

test('a correction changes the bar, and adds or removes its failure', () => {
  const [first, second] = [call(0, 1000), call(2000, 3000, { outcome: 'failed' })];
  const { rows, failures } = traceOf([
    ended(first),
    ended(second),
    fact('correction', 4000, { spanId: first.id, was: 'ok', outcome: 'failed' }),
    fact('correction', 4000, { spanId: second.id, was: 'failed', outcome: 'declined' }),
  ]);
  expect(rows[0].bars.map(({ outcome }) => outcome)).toEqual(['failed', 'declined']);
  expect(failures).toEqual([{ label: 'Bash', atMs: 1000 }]);
});

test('marks and usage that come late are put in order of time', () => {
  const tokens = { inputTokens: 10, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  const step = { ...tokens, model: 'other', costUsd: 1 };
  const { marks, usage } = traceOf([
    fact('compaction', 30),
    fact('retry', 20),
    fact('turn-started', 10),
    { ...fact('usage', 20, { ...step, contextTokens: 99 }), agentId: 'aa' },
    fact('usage', 10, { ...step, contextTokens: 7 }),
  ]);
  expect(marks.map(({ kind }) => kind)).toEqual(['turn', 'retry', 'compaction']);
  expect(usage).toEqual([
    { atMs: 10, totalTokens: 10, costUsd: 1, contextTokens: 7 },
    { atMs: 20, totalTokens: 20, costUsd: 2, contextTokens: 7 },
  ]);
});

test('a cost that is told only at the end is not taken as zero until then', () => {
  const tokens = { outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, model: 'other' };
  const { isPriced } = traceOf([
    fact('usage', 10, { ...tokens, inputTokens: 9, costUsd: 0, unpricedTokens: 9 }),
    fact('usage', 99, { ...tokens, inputTokens: 0, costUsd: 1, unpricedTokens: -9 }),
  ]);
  expect(isPriced).toBe(false);
});

test('a recording has a row for each channel that it used', () => {
  const events = [...compileSpans([call(0, 2000, { outcome: 'failed' })])];
  const buckets = events.filter(({ type }) => type === 'bucket');
  const { rows, failures } = traceOf(buckets, 'recording');
  expect(rows.map(({ name }) => name)).toEqual(['code']);
  expect(rows[0].bars).toMatchObject([{ startMs: 0, endMs: 2000 }]);
  expect(failures).toHaveLength(1);
});

test('a very long log joins short calls, and still counts them all and keeps each failure', () => {
  const spans = Array.from({ length: 101_000 }, (_, index) =>
    ended(call(index * 2000, index * 2000 + 100, { outcome: index % 100 ? 'ok' : 'failed' })),
  );
  const { rows, failures } = traceOf(spans);
  expect(rows[0].bars.length).toBeLessThan(60_000);
  expect(rows[0].bars.reduce((sum, { count }) => sum + count, 0)).toBe(101_000);
  expect(failures).toHaveLength(1010);
});
