import { expect, test } from '@jest/globals';
import { Fold } from '../fold.js';
import { firstLoopProjection } from '../summary/firstLoop.js';
import { SummaryBuilder } from '../summary/summaryBuilder.js';
import { WaterfallBuilder } from '../waterfall/waterfallBuilder.js';
import { callsProjection, openWaits } from './calls.js';
import { tallyCalls } from './tallyCalls.js';

const birth = {
  type: 'birth',
  expressionVersion: 2,
  pet: { format: 'live', timing: 'arrival', labels: {}, startedAtEpochMs: 0 },
};
const BASH = { nameHash: 'aa', agentId: '', channel: 'code', isToolCall: true, label: 'Bash' };
const started = (id, startMs, rest = {}) => ({
  type: 'span-started',
  span: { ...BASH, id, startMs, ...rest },
});
const ended = (id, startMs, endMs, outcome, rest = {}) => ({
  type: 'span-ended',
  span: { ...BASH, id, startMs, endMs, outcome, ...rest },
});
const corrected = (spanId, was, outcome, times = {}) => ({
  type: 'fact',
  kind: 'tidepet.correction',
  atMs: 0,
  data: { spanId, was, outcome, ...times },
});

function stateOf(projection, events) {
  const fold = new Fold(projection, birth);
  fold.add(events);
  return fold.state;
}

function built(Builder, events) {
  const builder = new Builder(birth);
  for (const event of events) builder.add(event);
  return builder;
}

test('a wait stays open across a touch, a call of a subagent, an end and a resume', () => {
  const events = [
    started('01', 5, { channel: 'human', isWaiting: true, isToolCall: false }),
    { type: 'touch', tick: 1, kind: 'food', x: 0, y: 0 },
    started('02', 6, { agentId: 'bb' }),
    ended('02', 6, 7, 'ok', { agentId: 'bb' }),
    { type: 'end', tick: 2, durationMs: 7 },
    { type: 'resume', tick: 3 },
  ];
  expect(openWaits(stateOf(callsProjection, events))).toMatchObject([{ id: '01', startMs: 5 }]);
  expect(stateOf(callsProjection, [...events, ended('01', 5, 9, 'ok')]).open).toEqual([]);
});

test('a tally follows each correction, also of a call that 4,096 others have followed', () => {
  const successes = tallyCalls({
    name: 'successes',
    initial: () => 0,
    add: (count, call, sign) => (call.outcome === 'ok' ? count + sign : count),
  });
  const others = Array.from({ length: 4096 }, (_, index) => ended(`x${index}`, 1, 2, 'failed'));
  const events = [ended('01', 0, 1, 'ok'), ...others, corrected('01', 'ok', 'failed')];
  expect(stateOf(successes, events).total).toBe(0);
  expect(stateOf(successes, [...events, corrected('01', 'failed', 'ok')]).total).toBe(1);
});

test.each([
  ['lengthens', { endMs: 95_000 }],
  ['shortens', { endMs: 30_000 }],
  ['moves the start of', { startMs: 40_000, endMs: 70_000 }],
])('a late result %s a call, as if it had come in time', (_, times) => {
  const last = ended('02', 99_000, 100_000, 'ok', { label: 'Read', nameHash: 'cc' });
  const first = ended('00', 0, 500, 'ok', { nameHash: 'dd' });
  const cut = ended('01', 1000, 60_000, 'unknown');
  const late = [first, cut, last, corrected('01', 'unknown', 'failed', times)];
  const inTime = [first, ended('01', 1000, 0, 'failed', times), last];
  expect(built(SummaryBuilder, late).summary()).toEqual(built(SummaryBuilder, inTime).summary());
  expect(built(WaterfallBuilder, late).waterfall(0)).toEqual(
    built(WaterfallBuilder, inTime).waterfall(0),
  );
});

test('a cycle around a call that is corrected to a failure is a loop, for guard and summary', () => {
  const events = [0, 1, 2, 3, 4, 5].flatMap((round) => [
    ended(`a${round}`, round * 100_000, round * 100_000 + 1, 'ok'),
    corrected(`a${round}`, 'ok', 'failed'),
    ended(`b${round}`, round * 100_000 + 5, round * 100_000 + 6, 'ok', { nameHash: 'bb' }),
  ]);
  const uncorrected = events.filter(({ type }) => type !== 'fact');
  expect(stateOf(firstLoopProjection, uncorrected).repeats).toBeUndefined();
  expect(stateOf(firstLoopProjection, events).repeats).toBeGreaterThan(1);
  expect(built(SummaryBuilder, events).summary().loopCount).toBe(1);
});
