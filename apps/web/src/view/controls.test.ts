import { expect, test } from '@jest/globals';
import { momentOf } from './controls.js';

test('the timeline of a closed log reaches a feed that came after its last work', () => {
  const playback = { tick: 900, startTick: 0, endTick: 900, isBranch: false, isLive: false };
  const run = { isGrowing: false, isCutOff: false, isRead: true, durationMs: 4000 };
  expect(momentOf(playback, { ...run, lastTouchMs: 0 }).endMs).toBe(4000);
  expect(momentOf(playback, { ...run, lastTouchMs: 29_000 })).toMatchObject({
    endMs: 29_000,
    readMs: 29_000,
  });
});
