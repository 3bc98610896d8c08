import { expect, jest, test } from '@jest/globals';
import { yieldingReader } from './yieldingReader.js';

test('other tasks run while a long log is read from memory', async () => {
  let nowMs = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const reader = yieldingReader({ read: () => Array.from({ length: 100 }, (_, index) => index) });
  let hasRunOthers = false;
  setImmediate(() => (hasRunOthers = true));
  const seen = [];
  for await (const batch of reader.read()) {
    nowMs += 10;
    seen[batch] = hasRunOthers;
  }
  clock.mockRestore();
  expect([seen.length, seen[0], seen.at(-1)]).toEqual([100, false, true]);
});
