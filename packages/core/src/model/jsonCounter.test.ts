import { expect, test } from '@jest/globals';
import { decodePetJSONL } from '../recording/tapeFile.js';
import { isTooDense, JsonCounter } from './jsonCounter.js';

test('what is inside a string is not counted, wherever the text is cut', () => {
  const text = JSON.stringify({ a: ['{[,"\\', '\\\\"{,', {}], 'b\\': [1, 2] });
  for (let first = 0; first <= text.length; first++) {
    for (let second = first; second <= text.length; second++) {
      const counter = new JsonCounter();
      for (const [from, to] of [[0, first], [first, second], [second]])
        counter.add(text.slice(from, to));
      expect([counter.containers, counter.values]).toEqual([4, 4]);
    }
  }
});

test('16 MiB of the shortest OTLP attributes is not too dense, and empty objects are', () => {
  expect(isTooDense('{"key":"a","value":{"intValue":1}},'.repeat(480_000))).toBe(false);
  expect(isTooDense('{},'.repeat(1_400_000))).toBe(true);
});

test('a tape of endless blank lines is refused', () => {
  expect(() => decodePetJSONL('\n'.repeat(1_000_001))).toThrow(
    expect.objectContaining({ code: 'input-limit' }),
  );
});
