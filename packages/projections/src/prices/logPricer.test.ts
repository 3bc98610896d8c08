import { expect, test } from '@jest/globals';
import { statusProjection } from '../status/activity.js';
import { statusOf } from '../status/statusOf.js';
import { summaryText } from '../summary/formatSummary.js';
import { summarise } from '../summary/summarise.js';
import { logPricer } from './logPricer.js';

const BIRTH = {
  type: 'birth',
  pet: { expressionVersion: 2, wild: false, format: 'unknown', timing: 'arrival', labels: {} },
};
const NONE = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
const OWN = { input: 1, output: 1 };

function step(model, data) {
  const fields = { ...NONE, model, costUsd: 0, ...data };
  return { type: 'fact', kind: 'tidepet.usage', atMs: 0, data: fields };
}

const reply = (model, data) => step(model, { inputTokens: 1e5, unpricedTokens: 1e5, ...data });
const usageOf = async (facts, prices) => (await summarise([[BIRTH, ...facts]], { prices })).usage;

test('a reply that was stored with no price is shown at an assumed one, with its source', async () => {
  const priced = step('gpt-5', { inputTokens: 1, costUsd: 2.7 });
  const summary = await summarise([[BIRTH, reply('claude-opus-5-6'), priced]]);
  expect(summary.usage).toMatchObject({ costUsd: null, pricedCostUsd: 2.7, assumedCostUsd: 3.2 });
  expect(summaryText(summary)).toContain('roughly $3.20 (at the prices of claude-opus-5)');
});

test.each([
  ['the catalogue', reply('claude-opus-5'), {}, 0.5],
  ['its stored id', reply('other'), { other: OWN }, 0.1],
  ["the agent's name", reply('gpt-6.3', { line: 'astra' }), { 'gpt-6.3-astra': OWN }, 0.1],
  ["the agent's name, in an older log", reply('gpt-6.3'), { 'gpt-6.3-astra': OWN }, 0.1],
  ['no name of another line', reply('gpt-6.3', { line: 'astra' }), { 'gpt-6.3-luna': OWN }, null],
  ['no name that could be any', reply('other', { line: '' }), { acme: OWN }, null],
])('a reply is priced when it is read, by %s', async (_, fact, prices, costUsd) => {
  expect(await usageOf([fact], prices)).toMatchObject({ costUsd });
});

test.each([{}, { other: OWN }])(
  "the agent's own cost replaces all that %j gave",
  async (prices) => {
    const own = step('other', { costUsd: 7, unpricedTokens: -2e5 });
    const usage = await usageOf([reply('other'), reply('other'), own], prices);
    expect(usage).toMatchObject({ costUsd: 7, assumedCostUsd: 7, costSource: 'reported' });
    expect(usage.assumedFrom).toEqual([]);
  },
);

test("a pet's status has its cost", async () => {
  const events = await logPricer({})([BIRTH, reply('claude-opus-5-6')]);
  const activity = events.reduce(statusProjection.evolve, statusProjection.initial(BIRTH));
  const status = statusOf('pet', activity, { isWorking: true, canTouch: false });
  expect(status).toMatchObject({ costUsd: null, assumedCostUsd: 0.5 });
});
