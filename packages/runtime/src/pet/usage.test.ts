import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import fc from 'fast-check';
import { createPet, eventsOf, summarise, summaryText, usageFact, VirtualClock } from '../index.js';

const START_MS = Date.UTC(2026, 0, 5);
const MILLION = { inputTokens: 100_000, outputTokens: 900_000 };

/** A source whose records are `{ route, reply }` or `{ route, totals }`. */
function route(name) {
  return {
    name,
    recognises: (record) => record.route === name,
    createReader: (sink) => ({
      read({ reply, totals }) {
        if (reply) sink.usage(reply);
        else sink.usageTotals(totals);
        return true;
      },
    }),
  };
}

/** Records each part with a recorder of its own, in one log. */
async function record(parts, options = {}) {
  const log = { store: createMemoryStore(), name: 'pet' };
  const clock = new VirtualClock({ epochMs: START_MS });
  const sources = ['stream', 'file', 'otlp'].map(route);
  for (const part of parts) {
    const salt = Uint8Array.of(1);
    const pet = await createPet({ ...log, codec: jsonCodec, clock, sources, salt, ...options });
    await clock.advance(1000);
    for (const item of part) await (item.route ? pet.ingest(item) : pet.recordUsage(item));
    await pet.close();
  }
  const events = [];
  for await (const batch of eventsOf(await openLog({ ...log, codecs: [jsonCodec] })))
    events.push(...batch);
  const summary = await summarise([events]);
  return { ...summary, summary, stored: JSON.stringify(events) };
}

describe('a model', () => {
  test.each([
    ['claude-sonnet-4-5-20250929', 'claude-sonnet-4-5'],
    ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'claude-sonnet-4-5'],
    ['SECRET/gemini-2.5-pro', 'gemini-2.5-pro'],
    ['gpt-9.3-SECRET', 'gpt-9.3'],
    ['claude-opus-9-6-20990101[SECRET]', 'claude-opus-9-6'],
    ['gpt-4111111111111111', 'other'],
    ['SECRET-tuned-7', 'other'],
    ['constructor', 'other'],
    [undefined, 'other'],
  ])('%s is stored as %s', async (model, id) => {
    const { usage, stored } = await record([[{ model, ...MILLION }]]);
    expect(usage.models).toEqual([id]);
    expect(stored).not.toMatch(/secret|41111/i);
  });

  test('cannot carry text in a fact that a plugin records itself', async () => {
    const log = { store: createMemoryStore(), name: 'pet' };
    const pet = await createPet({ ...log, codec: jsonCodec });
    const counts = { ...MILLION, cacheReadTokens: 0, cacheWriteTokens: 0, costUsd: 0 };
    await pet.record(usageFact, { ...counts, model: 'fix the SECRET bug' });
    await pet.close();
    const { usage } = await summarise(eventsOf(await openLog({ ...log, codecs: [jsonCodec] })));
    expect(usage.models).toEqual(['other']);
  });
});

describe('a cost', () => {
  const model = 'claude-haiku-4-5';
  const prices = { [model]: { input: 10, output: 20 }, mine: { input: 1, output: 1 } };

  test("is the agent's, else the table's, else the catalogue's", async () => {
    const costOf = async (report, options?) => {
      const { usage } = await record([[{ model, ...MILLION, ...report }]], options);
      return [usage.costUsd, usage.costSource];
    };
    expect(await costOf({ costUsd: 7 }, { prices })).toEqual([7, 'reported']);
    expect(await costOf({}, { prices })).toEqual([19, 'estimated']);
    expect(await costOf({ model: 'mine' }, { prices })).toEqual([1, 'estimated']);
    expect(await costOf({})).toEqual([4.6, 'estimated']);
  });

  test('is null while one model has no price, and that model is named', async () => {
    const { usage, summary } = await record([
      [
        { model, ...MILLION },
        { model: 'gpt-9', inputTokens: 5 },
      ],
    ]);
    expect(usage).toMatchObject({ costUsd: null, costSource: null, unpricedModels: ['gpt-9'] });
    expect(summaryText(summary)).toMatch(/roughly \$4\.60[^]*no price for gpt-9/);
  });

  test('is higher for a long context, but not for a large total', async () => {
    const used = { model: 'gemini-2.5-pro', inputTokens: 1_000_000 };
    expect((await record([[used]])).usage.costUsd).toBe(2.5);
    const { usage } = await record([[{ route: 'stream', totals: { models: [used] } }]]);
    expect(usage).toMatchObject({ costUsd: 1.25, peakContextTokens: null });
  });
});

test('with usage off, nothing of it is stored', async () => {
  const { usage, notes, stored } = await record([[{ model: 'gpt-5', ...MILLION }]], {
    usage: false,
  });
  expect([usage, stored.includes('gpt'), stored.includes('Tokens')]).toEqual([null, false, false]);
  expect(notes).toContain('Tokens and cost were not stored, as the settings ask.');
});

test('a count that is no count is refused', async () => {
  await expect(record([[{ inputTokens: -1 }]])).rejects.toMatchObject({ code: 'invalid-fact' });
});

test('equal replies all count, in a resumed log too', async () => {
  const { usage } = await record([[MILLION, MILLION], [MILLION]]);
  expect(usage.totalTokens).toBe(3_000_000);
});

test("a reply that a subagent's file repeats stays its parent's", async () => {
  const reply = { id: 'one', ...MILLION };
  const copy = { ...reply, agentId: 'fork' };
  const { usage } = await record([
    [
      { route: 'file', reply },
      { route: 'file', reply: copy },
    ],
  ]);
  expect(usage).toMatchObject({ totalTokens: 1_000_000, bySubagent: [] });
});

test('totals that name a model otherwise than its replies add nothing twice', async () => {
  const reply = { model: 'glm-4.6', inputTokens: 10, outputTokens: 1 };
  const totals = { models: [{ model: 'gpt-5', inputTokens: 10, outputTokens: 5, costUsd: 2 }] };
  const { usage } = await record([
    [
      { route: 'stream', reply },
      { route: 'stream', totals },
    ],
  ]);
  expect(usage).toMatchObject({ inputTokens: 10, outputTokens: 5, costUsd: 2 });
});

test('however routes interleave, and across a restart, each token and cent counts once', async () => {
  const reply = fc.record({
    inputTokens: fc.integer({ min: 1, max: 4 }),
    outputTokens: fc.integer({ min: 1, max: 3 }),
    model: fc.constantFrom('gpt-5', 'gpt-9'),
    isStreamed: fc.boolean(),
  });
  const picks = fc.infiniteStream(fc.nat(2));
  const check = fc.asyncProperty(
    fc.array(reply, { minLength: 1, maxLength: 6 }),
    picks,
    fc.boolean(),
    async (given, order, restarts) => {
      // Two models never have one size of context here, as the totals by model are checked.
      const replies = given.map((one, index) => {
        return { ...one, cacheReadTokens: one.model === 'gpt-5' ? 10 : 0, atMs: START_MS + index };
      });
      const sum = (name, model?) =>
        replies.reduce(
          (total, one) => total + ((model ?? one.model) === one.model ? one[name] : 0),
          0,
        );
      const models = [...new Set(replies.map(({ model }) => model))].map((model) => {
        const [inputTokens, outputTokens, cacheReadTokens] = [
          'inputTokens',
          'outputTokens',
          'cacheReadTokens',
        ].map((name) => sum(name, model));
        return { model, inputTokens, outputTokens, cacheReadTokens, costUsd: outputTokens };
      });
      const told = (name, change) =>
        replies.map((one, id) => ({
          route: name,
          reply: { ...one, id: `${id}`, ...change(one, id) },
        }));
      const atMs = START_MS + 100;
      const file = [
        ...told('file', () => ({})),
        { route: 'file', totals: { models, atMs, isCumulative: true } },
      ];
      const partial = told('stream', () => ({ outputTokens: 1, isPartial: true }));
      const queues = [
        [...file],
        [
          ...partial.filter((item) => item.reply.isStreamed),
          { route: 'stream', totals: { models, atMs } },
        ],
        told('otlp', (one, id) => ({ id: `request ${id}`, costUsd: one.outputTokens })),
      ];
      const mixed = [];
      while (queues.some((queue) => queue.length > 0)) {
        const open = queues.filter((queue) => queue.length > 0);
        mixed.push(open[order.next().value % open.length].shift());
      }
      const { usage } = await record(restarts ? [mixed, file] : [mixed]);
      const [inputTokens, outputTokens] = [sum('inputTokens'), sum('outputTokens')];
      expect(usage).toMatchObject({
        inputTokens,
        outputTokens,
        costUsd: outputTokens,
        costSource: 'reported',
      });
    },
  );
  await fc.assert(check, { seed: 16, numRuns: 40 });
});
