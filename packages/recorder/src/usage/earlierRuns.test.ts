import { expect, test } from '@jest/globals';
import { EarlierRuns } from './earlierRuns.js';

test.each([
  ["of the whole session lose its subagents' earlier replies too", true, 30],
  ['of the main agent lose only its own earlier replies', false, 230],
])('running totals %s', (_, isCumulative, inputTokens) => {
  const earlier = new EarlierRuns();
  earlier.addReply({ inputTokens: 500 });
  earlier.addReply({ inputTokens: 200, agentId: 'explorer' });
  const totals = { models: [{ inputTokens: 730 }], isCumulative, mayIncludeEarlierRuns: true };
  expect(earlier.removedFrom(totals).models).toMatchObject([{ inputTokens }]);
});
