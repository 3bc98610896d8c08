import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { RunProgress } from './runProgress.js';

const CALL = { id: '0000000a', channel: 'code', label: 'Bash', isToolCall: true, startMs: 0 };
const started = (activities) => ({ type: 'span-started', span: { ...CALL, activities } });
const ended = (activities, outcome, rest) => ({
  type: 'span-ended',
  span: { ...CALL, endMs: 2000, activities, outcome, ...rest },
});

let lines;
let progress;
beforeEach(() => {
  jest.useFakeTimers();
  lines = [];
  progress = new RunProgress((line) => lines.push(line));
});
afterEach(() => jest.useRealTimers());

test.each([
  [started(['test']), '0:00 running tests'],
  [ended(['test', 'read'], 'ok', { verdicts: { test: 'failed' } }), '0:00 tests failed (2.0 s)'],
  [ended(['edit', 'lint'], 'ok'), '0:00 edit done, lint passed (2.0 s)'],
  [ended(['test'], 'declined'), '0:00 tests declined (2.0 s)'],
  [ended(undefined, 'failed'), '0:00 Bash failed (2.0 s)'],
  [ended(['read'], 'ok'), undefined],
])('a step is told if it is notable: %#', (event, line) => {
  progress.add(event);
  expect(lines).toEqual(line === undefined ? [] : [line]);
});

test('a result that is corrected is told again', () => {
  progress.add(ended(['test'], 'ok'));
  const data = { spanId: '0000000a', was: 'ok', outcome: 'failed' };
  progress.add({ type: 'fact', kind: 'tidepet.correction', atMs: 0, data });
  expect(lines).toEqual(['0:00 tests passed (2.0 s)', '0:00 tests failed']);
});

test('a silence has a heartbeat, even before the first event, until the run is over', () => {
  jest.advanceTimersByTime(40_000);
  progress.add(started(['test']));
  jest.advanceTimersByTime(30_000);
  progress.close();
  jest.advanceTimersByTime(90_000);
  expect(lines).toEqual([
    '0:30 still running, 0 tool calls so far',
    '0:40 running tests',
    '1:10 still running tests, 0 tool calls so far',
  ]);
});
