import { expect, test } from '@jest/globals';
import { spread } from './pins.js';
import { TimeScale } from './timeScale.js';

const HOUR_MS = 3_600_000;

function scaleOf(bars, toMs) {
  return new TimeScale({ rows: [{ bars }] }, { fromMs: 0, toMs });
}

test('pins make way for each other, and stay inside the width', () => {
  expect(spread([0, 0, 50, 50, 50, 100], 10, 100)).toEqual([5, 15, 40, 50, 60, 95]);
  expect(spread([30, 30, 30, 30], 10, 40)).toEqual([5, 15, 25, 35]);
});

test('a long wait folds, and a position gives its time back', () => {
  const bars = [
    { kind: 'call', startMs: 0, endMs: 60_000 },
    { kind: 'wait', startMs: 60_000, endMs: HOUR_MS },
    { kind: 'call', startMs: HOUR_MS, endMs: HOUR_MS + 60_000 },
  ];
  const scale = scaleOf(bars, HOUR_MS + 60_000);
  expect(scale.folds).toEqual([{ fromMs: 60_000, toMs: HOUR_MS }]);
  expect(scale.positionOf(HOUR_MS + 60_000)).toBeLessThan(135_000);
  for (const timeMs of [0, 30_000, HOUR_MS / 2, HOUR_MS + 5, 2 * HOUR_MS]) {
    expect(scale.timeAt(scale.positionOf(timeMs))).toBeCloseTo(timeMs);
  }
});

test('a long call is work, and does not fold', () => {
  expect(scaleOf([{ kind: 'call', startMs: 0, endMs: HOUR_MS }], HOUR_MS).folds).toEqual([]);
});
