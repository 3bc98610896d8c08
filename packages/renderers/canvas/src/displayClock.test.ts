import { expect, test } from '@jest/globals';
import { createRandom } from '@tidepet/core';
import { nextShownTick } from './displayClock.js';

const REFRESH_MS = 1000 / 60;

test.each([0.25, 1, 2])('keeps an even pace at speed %d while scenes come unevenly', (speed) => {
  const random = createRandom(7);
  const steps: number[] = [];
  let shownTick = 0;
  for (let refresh = 1; refresh < 600; refresh++) {
    const sceneMs = refresh * REFRESH_MS - random() * 12;
    const tick = Math.floor(sceneMs * 0.03 * speed);
    const next = nextShownTick(shownTick, REFRESH_MS, { tick, speed, isPaused: false });
    steps.push((next - shownTick) / (0.5 * speed));
    shownTick = next;
  }
  expect(Math.min(...steps.slice(120))).toBeGreaterThan(0.8);
  expect(Math.max(...steps.slice(120))).toBeLessThan(1.2);
});

test('jumps with a seek, rests on a paused tick and never passes the playhead', () => {
  const playing = { tick: 100, speed: 1, isPaused: false };
  expect(nextShownTick(40, REFRESH_MS, playing)).toBe(100);
  expect(nextShownTick(100.4, REFRESH_MS, { ...playing, isPaused: true })).toBe(100);
  expect(nextShownTick(100.9, REFRESH_MS, playing)).toBeLessThan(101);
});
