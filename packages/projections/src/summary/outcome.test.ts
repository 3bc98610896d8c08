import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { summarise, summaryMarkdown, summaryText } from '@tidepet/runtime';
import { ROOT } from '@tidepet/test-support';

const PET = { expressionVersion: 2, wild: false, format: 'test', timing: 'recorded', labels: {} };
const END = { type: 'end', tick: 0, durationMs: 0 };
const fact = (kind, data = {}) => ({ type: 'fact', kind: `tidepet.${kind}`, atMs: 0, data });
const exit = (code, isSignal = false) => fact('exit', { code, isSignal });
const ended = (outcome, reason) => fact('turn-ended', { outcome, ...(reason && { reason }) });
const BEGUN = fact('turn-started');
const DONE = ended('succeeded');
const STOP = fact('stop', { reason: 'max-time', limit: 60_000, figure: 61_000 });

function summaryOf(events, { labels = {}, ...options } = {}) {
  return summarise([[{ type: 'birth', pet: { ...PET, labels } }, ...events]], options);
}

test.each([
  ['a last word', [BEGUN, DONE], 'succeeded', null],
  ['a command with no turns that exits 0', [exit(0)], 'succeeded', null],
  ['a retry that recovers', [BEGUN, fact('retry'), DONE, exit(0)], 'succeeded', null],
  ['a turn after a failed one', [ended('failed'), BEGUN, DONE], 'succeeded', null],
  ['a vaguer ending that comes later', [BEGUN, DONE, ended('unknown')], 'succeeded', null],
  ['a failure that exits 0', [ended('failed', 'api-error'), exit(0)], 'failed', 'api-error'],
  ['a success that exits 3', [DONE, exit(3)], 'failed', 'exit-code'],
  ['SIGKILL', [DONE, exit(137, true)], 'failed', 'killed'],
  ["a shell's report of SIGKILL", [BEGUN, exit(137)], 'failed', 'killed'],
  ['SIGTERM', [BEGUN, exit(143, true)], 'interrupted', 'signal'],
  ['an interrupt that exits 1', [ended('interrupted'), exit(1)], 'interrupted', null],
  [
    'a caught SIGTERM',
    [BEGUN, fact('exit', { code: 1, isSignal: false, wasSignalled: true })],
    'interrupted',
    'signal',
  ],
  ['a guard', [BEGUN, STOP, exit(143, true)], 'stopped', 'max-time'],
  ['a hang after the last word', [BEGUN, DONE, STOP, exit(143, true)], 'succeeded', null],
  ['a hang after a failure', [ended('failed', 'api-error'), STOP], 'failed', 'api-error'],
  ['a last word after the guard', [BEGUN, STOP, DONE], 'stopped', 'max-time'],
  ['a limit on cost', [DONE, fact('stop', { reason: 'max-cost' })], 'stopped', 'max-cost'],
  ['an exit in the middle of a turn', [BEGUN, exit(0)], 'unknown', 'no-last-word'],
  ['a resume after a guard', [STOP, END, { type: 'resume', tick: 0 }, DONE], 'succeeded', null],
])('the outcome of %s', async (_, events, outcome, outcomeReason) => {
  expect(await summaryOf([...events, END])).toMatchObject({ outcome, outcomeReason });
});

test.each([
  [true, 'running'],
  [false, 'unknown'],
])('a log with no end has not succeeded: with a writer %s, it is %s', async (hasWriter, word) => {
  expect((await summaryOf([BEGUN, DONE, exit(0)], { hasWriter })).outcome).toBe(word);
});

test('the first line gives the cause of an API error', async () => {
  const failed = fact('turn-ended', { outcome: 'failed', reason: 'api-error', apiError: 'quota' });
  const summary = await summaryOf([failed, END]);
  expect(summary.apiError).toBe('quota');
  expect(summaryText(summary)).toContain('API error: quota used up');
  expect((await summaryOf([ended('failed', 'api-error'), END])).apiError).toBe('other');
  expect((await summaryOf([failed, BEGUN, DONE, END])).apiError).toBeNull();
});

test('a count is zero only if the input would have shown one', async () => {
  const resumed = fact('turn-started', { isResumed: true });
  const summary = await summaryOf([fact('counted', { what: 'retries' }), BEGUN, DONE, resumed]);
  expect(summary).toMatchObject({ turns: 1, retries: 0, compactions: null });
  expect(summary.notes).toContain('This input does not show compactions.');
});

test('a log from before facts gives null or unknown for what it lacks', async () => {
  const text = readFileSync(join(ROOT, 'packages/stores/file/fixtures/events.jsonl'), 'utf8');
  const lines = text.trimEnd().split('\n');
  const events = lines.map((line) => JSON.parse(line));
  const summary = await summarise([events.slice(0, events.findLastIndex(isEnd) + 1)]);
  const lacking = { exitCode: null, usage: null, turns: null, retries: null, compactions: null };
  expect(summary).toMatchObject({ outcome: 'unknown', outcomeReason: null, ...lacking });
  expect(summary.wallMs.unknown).toBeGreaterThan(0);
  expect(summary.notes).toContain('This input does not show turns, retries or compactions.');
});

function isEnd({ type }) {
  return type === 'end';
}

test('the first line says which guard acted, and at what figure', async () => {
  const summary = await summaryOf([STOP, END]);
  expect(summaryText(summary)).toMatch(/^Stopped \(--max-time 1 min 00 s, at 1 min 01 s\) · /);
});

test.each([
  ['https://ci.example/a_b/runs/(7)', '[lint\\_all](https://ci.example/a_b/runs/%287%29)'],
  ['javascript:alert(1)', 'lint\\_all'],
  ['https://ci.example/) <img src=x>', 'lint\\_all'],
])('the job at %s is linked only if that is a plain web address', async (jobUrl, link) => {
  const markdown = summaryMarkdown(await summaryOf([END], { labels: { job: 'lint_all', jobUrl } }));
  expect(/^CI job: (.*)/m.exec(markdown)?.[1]).toBe(link);
});
