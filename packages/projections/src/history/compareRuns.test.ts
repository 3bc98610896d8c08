import { expect, test } from '@jest/globals';
import { compareRuns } from './compareRuns.js';
import { comparisonText } from './comparisonText.js';
import { rankSumScore } from './statistics.js';

function run({ costUsd = 1, failed = 0, calls = 10, ...rest } = {}) {
  const usage = costUsd === null ? null : { costUsd, totalTokens: 9, byModel: [] };
  const tools = [{ label: 'Bash', calls, failed }];
  const figures = { durationMs: 1000, wallMs: null, retries: null, toolCalls: 10, errors: 0 };
  return { outcome: 'succeeded', labels: {}, usage, tools, ...figures, ...rest };
}

const many = (count, make) => Array.from({ length: count }, (_, index) => run(make?.(index)));
const measureOf = ({ measures }, name) => measures.find((measure) => measure.name === name);
const clearOf = ({ changes }) => changes.filter(({ evidence }) => evidence === 'clear');

test('the rank-sum score is that of the textbook, with and without ties', () => {
  // U is 25 of 25, with a mean of 12.5 and a variance of 25 × 11 / 12.
  expect(rankSumScore([1, 2, 3, 4, 5], [6, 7, 8, 9, 10])).toBeCloseTo(12 / Math.sqrt(275 / 12));
  // U is 2 of 16, and two ties of 3 and 5 leave a variance of 16 / 12 × (9 − 144 / 56).
  const variance = (16 / 12) * (9 - 144 / 56);
  expect(rankSumScore([1, 1, 1, 1], [0, 0, 0, 1])).toBeCloseTo(-5.5 / Math.sqrt(variance));
  expect(rankSumScore([2, 2], [2, 2])).toBe(0);
});

test('clear changes come first, and one freak run is not one', () => {
  const after = many(40, (index) => ({
    outcome: index % 3 === 0 ? 'failed' : 'succeeded',
    durationMs: 1200,
    costUsd: index === 0 ? 900 : 1,
    ...(index === 1 && { calls: 500, failed: 400 }),
  }));
  expect(compareRuns(many(40), after).changes).toMatchObject([
    { name: 'successRate', verdict: 'worse', evidence: 'clear', b: { figure: 0.65 } },
    { name: 'durationMs', verdict: 'worse', evidence: 'clear' },
    { name: 'failed.Bash', evidence: 'may-be-chance', b: { calls: 890, failed: 400 } },
    { name: 'costUsd', evidence: 'may-be-chance' },
  ]);
});

test('a change in one job of many is found', () => {
  const week = (costUsd) =>
    many(100, (index) => ({
      labels: { job: `job${index % 10}` },
      costUsd: (index % 10 === 3 ? costUsd : index % 10) + index / 1000,
    }));
  expect(clearOf(compareRuns(week(3), week(3.9)))).toMatchObject([
    { name: 'costUsd', job: 'job3', verdict: 'worse' },
  ]);
});

test('what is unknown is no change, and a few runs prove nothing', () => {
  const unknowns = many(9, () => ({ outcome: 'unknown', costUsd: null }));
  const blind = compareRuns(many(9), unknowns);
  expect(blind.changes).toEqual([]);
  expect(measureOf(blind, 'costUsd')).toMatchObject({ verdict: 'unknown', b: { figure: null } });
  expect(blind.b.successRate).toBeNull();

  const two = compareRuns([run()], [run({ outcome: 'failed', costUsd: 3 })]);
  expect(clearOf(two)).toEqual([]);
  const text = comparisonText(two, ['a', 'b']);
  expect(text).toMatch(/may be chance.*\n +worse +Outcome +succeeded → failed\n/);
  expect(text).toMatch(/worse +Cost +\$1.00 → \$3.00 +3.0 times/);
});
