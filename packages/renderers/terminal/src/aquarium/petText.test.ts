import { expect, test } from '@jest/globals';
import { byline } from './petText.js';

test("a pet's look is said in words, ahead of its other details", () => {
  const look = { size: 1, pace: 1, level: 4, mood: 'hungry', streakDays: 3 };
  const line = byline({ name: 'pet', errors: 1, look }, { columns: 60, colour: 'none' });
  expect(line.trim()).toBe('level 4 · hungry · 3 days in a row · 1 error');
});
