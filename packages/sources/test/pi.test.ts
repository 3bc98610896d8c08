import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createLiveInput } from '@tidepet/intake';
import { describeNeeding } from '@tidepet/test-support';
import { jsonLines, SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { capturesOf } from '@tidepet/test-support/captures';
import { read, sources } from './read.js';

const at = (second) => new Date(Date.UTC(2026, 0, 5, 10, 0, second)).toISOString();
const PROMPT = { role: 'user', content: 'go' };
const DONE = { role: 'assistant', stopReason: 'stop', content: [] };
const failure = (errorMessage) => ({ role: 'assistant', stopReason: 'error', errorMessage });
const BUSY = failure('529 overloaded');

async function summaryOf(messages, header = {}) {
  const entries = messages.map((message, index) => {
    return { type: 'message', id: `e${index}`, parentId: null, timestamp: at(index), message };
  });
  return (await read([{ type: 'session', id: 's', timestamp: at(0), ...header }, ...entries]))
    .summary;
}

test.each([
  ['bash', 'connection blocked\n\nCommand exited with code 1', 'failed'],
  ['bash', 'Command timed out after 5 seconds', 'failed'],
  ['bash', 'Validation failed for tool "bash"', 'failed'],
  ['bash', 'Ask me first', 'declined'],
  ['bash', 'half\n\nCommand aborted', 'declined'],
  ['write', 'Path ".env" is protected', 'declined'],
  ['read', "ENOENT: no such file, access 'blocked.txt'", 'failed'],
  ['edit', 'Found 2 occurrences of the text', 'failed'],
])('an error of %s that says %j is %s', async (toolName, text, outcome) => {
  const result = {
    role: 'toolResult',
    toolCallId: 'c',
    toolName,
    isError: true,
    content: [{ text }],
  };
  const { failedToolCalls, declinedToolCalls } = await summaryOf([PROMPT, result]);
  expect([failedToolCalls, declinedToolCalls]).toEqual(outcome === 'failed' ? [1, 0] : [0, 1]);
});

test.each([
  ['passes', [BUSY, BUSY, DONE], { outcome: 'succeeded', retries: 2, errors: 0 }],
  ['lasts', [BUSY, BUSY, BUSY, BUSY], { outcome: 'failed', retries: 3, errors: 1 }],
  ['is not tried again', [BUSY], { outcome: 'failed', retries: null, errors: 1 }],
  ['is final', [failure('400 bad')], { outcome: 'failed', outcomeReason: 'api-error' }],
  ['is given up', [BUSY, { role: 'assistant', stopReason: 'aborted' }], { outcome: 'interrupted' }],
])('an API error that %s', async (_, replies, expected) => {
  expect(await summaryOf([PROMPT, ...replies])).toMatchObject({ turns: 1, ...expected });
});

test("a fork leaves out its parent's turns", async () => {
  const fork = { parentSession: '/parent.jsonl', timestamp: at(2) };
  expect(await summaryOf([PROMPT, DONE, PROMPT, DONE], fork)).toMatchObject({ turns: 1 });
});

test("a live stream's header, which the session file has too, names its run", () => {
  const heard = [];
  const onRecord = (source, record) => heard.push([source.name, source.clues(record).runId]);
  createLiveInput({ sources, onRecord }).write(Buffer.from(jsonLines(SAMPLE_RUNS['pi-json'])));
  expect(heard[0]).toEqual(['pi-json', 'PRIVATE-session']);
});

describeNeeding(['../shared'], 'a real run', () => {
  test.each([
    ['pi-json', /^stream/],
    ['pi-session', /^session.*jsonl$/],
  ])('%s gives the truth', async (format, pattern) => {
    const [{ truth, paths }] = capturesOf('pi');
    const { summary, warnings, events } = await read(readFileSync(paths(pattern)[0]));
    const { input, output, cacheRead, cacheWrite } = truth.tokens.all;
    expect(summary).toMatchObject({
      format,
      toolCalls: truth.all.toolCalls,
      failedToolCalls: truth.all.failed,
      declinedToolCalls: truth.all.declined,
      outcome: 'succeeded',
      turns: 1,
      retries: null,
      usage: {
        inputTokens: input,
        outputTokens: output,
        cacheReadTokens: cacheRead,
        cacheWriteTokens: cacheWrite,
        costSource: 'reported',
        models: truth.models,
      },
    });
    expect(warnings).toEqual([]);
    expect(JSON.stringify(events)).not.toContain('CANARY');
  });
});

const spent = (input) => ({ input, output: 1, cost: { total: input / 32 } });
const REPLY = { ...DONE, model: 'claude-sonnet-4-5', usage: spent(1), timestamp: 1 };
const COMPACTION = { firstKeptEntryId: 'e0', tokensBefore: 900, usage: spent(2) };
const WARMING = { type: 'usage', id: 'w', kind: 'cache_warm', model: REPLY.model, usage: spent(4) };
const CALL = { toolCallId: 'c', toolName: 'ask', isError: false };

test.each([
  [
    'pi-session',
    [
      { type: 'message', message: REPLY },
      { type: 'compaction', ...COMPACTION },
      WARMING,
      { type: 'message', message: { role: 'toolResult', ...CALL, usage: spent(8) } },
      { type: 'branch_summary', usage: spent(16) },
      { type: 'context_edit' },
    ].map((entry, index) => ({ id: `e${index}`, parentId: null, timestamp: at(index), ...entry })),
    31,
  ],
  [
    'pi-json',
    [
      { type: 'message_end', message: REPLY },
      { type: 'compaction_end', result: COMPACTION },
      { type: 'entry_appended', entry: { type: 'compaction', id: 'e1', ...COMPACTION } },
      { type: 'entry_appended', entry: WARMING },
      { type: 'tool_execution_end', ...CALL, result: { usage: spent(8) } },
      { type: 'agent_settled' },
    ],
    15,
  ],
  [
    'pi-hooks',
    [
      { pi_event: 'message_end', message: REPLY },
      { pi_event: 'session_compact', entry: COMPACTION },
      { pi_event: 'tool_execution_end', ...CALL, usage: spent(8) },
      { pi_event: 'session_tree', entry: { id: 'b', usage: spent(16) } },
    ].map((event, index) => ({ ...event, session_id: 's', timestamp: at(index) })),
    27,
  ],
])('%s counts what was spent outside replies, once', async (format, records, inputTokens) => {
  const { summary, warnings } = await read(records);
  expect(summary).toMatchObject({ format, usage: { inputTokens, costUsd: inputTokens / 32 } });
  expect(warnings).toEqual([]);
});

test('a session in the first format, whose entries have no ids, is read', async () => {
  const { summary } = await read([
    { type: 'session', id: 's', timestamp: at(0), provider: 'anthropic' },
    { type: 'message', timestamp: at(1), message: { ...PROMPT, timestamp: 0 } },
    { type: 'message', timestamp: at(2), message: REPLY },
  ]);
  expect(summary).toMatchObject({ format: 'pi-session', outcome: 'succeeded' });
});
