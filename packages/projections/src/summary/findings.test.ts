import { expect, test } from '@jest/globals';
import { summarise, summaryMarkdown, summaryText } from '@tidepet/runtime';
import { compareRuns, comparisonText, runFiguresOf, totalRuns } from '../history/index.js';
import { activityAt, CallTrack } from '../timeline/callTrack.js';
import { WaterfallBuilder } from '../waterfall/waterfallBuilder.js';
import { toneOf } from './findings.js';

const PET = { expressionVersion: 2, wild: false, format: 'test', timing: 'recorded', labels: {} };
const BIRTH = { type: 'birth', pet: PET };
const DONE = { type: 'fact', kind: 'tidepet.turn-ended', atMs: 0, data: { outcome: 'succeeded' } };
const END = { type: 'end', tick: 0, durationMs: 0 };

const EDIT = { activities: ['edit'], channel: 'filesystem', label: 'Edit' };
const PASS = { activities: ['test'] };
const FAIL = { activities: ['test'], outcome: 'failed' };
const PIPED_FAIL = { activities: ['test', 'read'], verdicts: { test: 'failed' } };
const BAD_LINT = { activities: ['lint'], outcome: 'failed' };

function eventsOf(calls) {
  return calls.map((call, index) => {
    const ids = { id: `0000000${index}`, nameHash: `0000001${index}`, agentId: '' };
    const times = { startMs: index * 2000, endMs: (index + 1) * 2000 };
    const shell = { channel: 'code', label: 'Bash', isToolCall: true, outcome: 'ok' };
    return { type: 'span-ended', span: { ...ids, ...times, ...shell, ...call } };
  });
}

const summaryOf = (calls) => summarise([[BIRTH, ...eventsOf(calls), DONE, END]]);

test.each([
  ['tests passed · 1 edit', 'good', [FAIL, EDIT, PASS]],
  ['tests failing · lint failed · 1 edit', 'bad', [EDIT, PIPED_FAIL, BAD_LINT]],
  ['tests passed · lint failed · no edits', 'bad', [PASS, BAD_LINT]],
  ['tests not rerun after an edit · 1 edit', 'unsure', [PASS, EDIT]],
  ['tests declined · no edits · 1 call declined', 'unsure', [{ ...PASS, outcome: 'declined' }]],
  ['tests ran, result unknown · no edits', 'unsure', [{ ...PASS, verdicts: { test: 'unknown' } }]],
  ['tests not run · 1 edit', 'unsure', [EDIT]],
  ['no tool calls', 'unsure', []],
  ['1 tool call (1 failed)', 'unsure', [{ outcome: 'failed' }]],
])('a run that reads "%s" is %s', async (words, tone, calls) => {
  const summary = await summaryOf(calls);
  expect(
    summaryText(summary)
      .split('\n')[0]
      .replace(/ · [\d.]+ m?s$/, ''),
  ).toBe(`Finished · ${words}`);
  expect(toneOf(summary)).toBe(tone);
});

test('failures, causes and bars name what a command did', async () => {
  const push = { activities: ['test', 'git'], verdicts: { test: 'passed' }, outcome: 'failed' };
  const calls = [PIPED_FAIL, FAIL, push, { activities: ['other'], outcome: 'failed' }];
  const { failures, causes } = await summaryOf(calls);
  expect(failures.map(({ label }) => label)).toEqual(['tests', 'git', 'Bash']);
  expect(causes[0].text).toContain('the longest run of the tests took');
  const builder = new WaterfallBuilder(BIRTH);
  for (const event of eventsOf(calls)) builder.add(event);
  expect(builder.waterfall(8000).rows[0].bars[0]).toMatchObject({
    label: 'tests',
    outcome: 'failed',
  });
});

test('the Markdown leads with at most five lines, and has no row of zero', async () => {
  const summary = await summaryOf([EDIT, FAIL]);
  const labels = { job: 'fix', model: 'small' };
  const [lead, rest] = summaryMarkdown({ ...summary, labels }).split('<details>');
  expect(lead.split('\n').filter(Boolean)).toEqual([
    '## Finished · tests failing · 1 edit · 4.0 s',
    'Checks: ❌ tests failing',
    'Calls: edit 1 · tests 1 (1 failed)',
    expect.stringContaining('of the run'),
    'CI job: fix · model: small',
  ]);
  expect(rest).toContain('| Errors | 1 |');
  expect(rest).not.toMatch(/^\| [^|]+ \| (0|none) \|$/m);
});

test('a comparison weighs the tests first, and an older log has no say in their share', async () => {
  const runs = [[FAIL, FAIL, EDIT, PASS], [PIPED_FAIL], [], [{}]];
  const [fixed, left, idle, older] = (await Promise.all(runs.map(summaryOf))).map(runFiguresOf);
  for (const other of [left, idle]) {
    expect(comparisonText(compareRuns([fixed], [other]), ['a', 'b'])).toMatch(
      /chance\):\n +worse +Tests passed +yes → no\n/,
    );
  }
  expect(totalRuns([fixed, left, older]).testsPassedRate).toBe(0.5);
  expect(totalRuns([older]).testsPassedRate).toBeNull();
});

test("a caption's activity is that of the call that is running, and then of the last", () => {
  const track = new CallTrack();
  const [quick, slow] = eventsOf([
    { activities: ['search'], startMs: 1000, endMs: 1100 },
    { ...PASS, startMs: 0, endMs: 9000 },
  ]);
  for (const event of [{ ...slow, type: 'span-started' }, quick, slow]) track.add(event);
  const seen = [1050, 5000, 20_000].map((timeMs) => activityAt(track.calls, 'code', timeMs));
  expect(seen).toEqual(['search', 'test', undefined]);
});
