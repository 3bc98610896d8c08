import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { compileSpans } from '@tidepet/core';
import { summarise } from '@tidepet/projections';
import { htmlReport } from './reports.js';

const TOOLS = { Bash: 'code', Read: 'filesystem', Edit: 'filesystem', WebFetch: 'network' };
const PET = { expressionVersion: 2, timing: 'arrival', wild: false, format: 'live', labels: {} };

const hash = (text, digits) => createHash('sha256').update(text).digest('hex').slice(0, digits);
const random = (text, most) => parseInt(hash(text, 8), 16) % most;

/** Four agents each ask the model and then call a tool, about every four seconds. */
function busyRun(durationMs) {
  const spans = [];
  for (const agentId of ['', ...['a', 'b', 'c'].map((name) => hash(name, 8))]) {
    for (let startMs = 0; startMs < durationMs; startMs = spans.at(-1).endMs) {
      const seed = `${agentId} ${startMs}`;
      const isToolCall = spans.length % 2 === 1;
      const [label, channel] = isToolCall
        ? Object.entries(TOOLS)[random(seed, 4)]
        : ['', 'reasoning'];
      const ids = { id: hash(`id ${seed}`, 12), nameHash: hash(`name ${seed}`, 8), agentId };
      const flags = { isToolCall, isWaiting: false, isContinuation: false, isContainer: false };
      const outcome = isToolCall && random(`outcome ${seed}`, 20) === 0 ? 'failed' : 'ok';
      const endMs = startMs + 20 + random(`length ${seed}`, 4000);
      spans.push({ ...ids, ...flags, label, channel, startMs, endMs, outcome });
    }
  }
  const events = [...compileSpans(spans)].flatMap((event) =>
    event.type === 'span-ended' && !event.span.isToolCall ? [event, usageOf(event.span)] : [event],
  );
  return { spans, events: [{ type: 'birth', pet: PET }, ...events] };
}

function usageOf({ id, agentId, endMs }) {
  const names = [
    'inputTokens',
    'outputTokens',
    'cacheReadTokens',
    'cacheWriteTokens',
    'contextTokens',
  ];
  const counts = Object.fromEntries(names.map((name) => [name, random(id + name, 20_000)]));
  const ids = { reply: hash(`reply ${id}`, 12), route: hash('route', 12) };
  const data = { ...counts, ...ids, model: 'other', costUsd: random(id, 90_000) / 1e6 };
  return { type: 'fact', kind: 'tidepet.usage', atMs: endMs, ...(agentId && { agentId }), data };
}

function replayOf(html) {
  const [{ log }] = JSON.parse(/id="report-data">(.*?)<\/script>/.exec(html)[1]).pets;
  const bytes = new Uint8Array(gunzipSync(Buffer.from(log.gzip, 'base64')));
  let end = 0;
  return log.frames.flatMap(([, , count]) =>
    protobufCodec.decode(bytes.subarray(end, (end += count))),
  );
}

test("a busy hour's report is under 1 MB", async () => {
  const { spans, events } = busyRun(3_600_000);
  expect(spans.filter((span) => span.isToolCall).length).toBeGreaterThan(3500);
  const html = await htmlReport([events]);
  expect(Buffer.byteLength(html)).toBeLessThan(1_000_000);
});

test("a report's spans have whole milliseconds, and it replays to the same state", async () => {
  const spans = busyRun(20_000).spans.map((span) => ({ ...span, endMs: span.endMs + 0.25 }));
  const events = [{ type: 'birth', pet: PET }, ...compileSpans(spans)];
  const replay = replayOf(await htmlReport([events]));
  const fractions = replay.flatMap(({ span }) => (span ? span.endMs % 1 : []));
  expect(fractions).toEqual(spans.map(() => 0));
  expect((await summarise([replay])).stateHash).toBe((await summarise([events])).stateHash);
});

test('a report holds no hash of an id, and its corrections still find their spans', async () => {
  const { spans, events } = busyRun(20_000);
  const corrected = spans.find((span) => span.isToolCall && span.outcome === 'ok');
  const target = hash('target', 12);
  const correction = { spanId: corrected.id, was: 'ok', outcome: 'declined' };
  events.push(
    { type: 'fact', kind: 'tidepet.correction', atMs: 5, data: correction },
    { type: 'fact', kind: 'acme.deployed', atMs: 5, data: { target, stage: 'ship' } },
  );
  const view = () => ({ columns: ['Target'], rows: [[`to ${target}`], [corrected.nameHash]] });
  const projections = [{ name: 'deploys', initial: () => 0, evolve: () => 0, view }];
  const html = await htmlReport([events], { projections });
  const replay = replayOf(html);
  const hashes = new Set(JSON.stringify(events).match(/(?<=")[0-9a-f]{8,12}(?=")/g));
  expect(hashes.size).toBeGreaterThan(2 * spans.length);
  const text = html + JSON.stringify(replay);
  expect([...hashes].filter((one) => text.includes(one))).toEqual([]);
  expect(html).toMatch(/<td>to #\d+<\/td>/);
  expect(replay.at(-1).data.stage).toBe('ship');
  const { span } = replay.find((event) => event.span?.id === replay.at(-2).data.spanId);
  expect(span).toMatchObject({ startMs: corrected.startMs, endMs: corrected.endMs });
});

test("a report leaves out a recorder's state", async () => {
  const { events } = busyRun(10_000);
  const state = { type: 'fact', kind: 'tidepet.state', atMs: 0, data: { v_id: '#a15fa8a7556a' } };
  const kinds = replayOf(await htmlReport([events.toSpliced(1, 0, state)])).map(({ kind }) => kind);
  expect(kinds).toContain('tidepet.usage');
  expect(kinds).not.toContain('tidepet.state');
});
