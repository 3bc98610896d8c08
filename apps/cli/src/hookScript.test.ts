import { createRequire } from 'node:module';
import { describe, expect, test } from '@jest/globals';
import { defaultDirectory } from '@tidepet/machine';
import fc from 'fast-check';

const require = createRequire(import.meta.url);
const { EventShrinker } = require('../bin/eventShrinker.cjs');
const hook = require('../bin/hook.cjs');

function shrunk(event, chunkBytes = 65_536) {
  const bytes = Buffer.from(JSON.stringify(event));
  let output;
  const shrinker = new EventShrinker((body) => (output = String(body)));
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    shrinker.write(bytes.subarray(start, start + chunkBytes));
  }
  return output;
}

describe('shrinking an event', () => {
  test('a small one is copied exactly, however it is split', () => {
    const events = fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: 'binary' }));
    const property = fc.property(events, fc.integer({ min: 1, max: 9 }), (event, chunkBytes) => {
      expect(shrunk(event, chunkBytes)).toBe(JSON.stringify(event));
    });
    fc.assert(property, { seed: 6 });
  });

  test('a long text is cut to valid JSON, the same way however it is split', () => {
    const units = fc.string({ unit: fc.constantFrom(...'a"\\\n\u0001é🐋}u'), minLength: 1 });
    const property = fc.property(units, fc.integer({ min: 1, max: 999 }), (unit, chunkBytes) => {
      const event = { output: unit.repeat(Math.ceil(30_000 / unit.length)), id: 'last' };
      const output = shrunk(event, chunkBytes);
      expect(JSON.parse(output).id).toBe('last');
      expect(Buffer.byteLength(output)).toBeLessThan(17_000);
      expect(output).toBe(shrunk(event));
    });
    fc.assert(property, { seed: 6, numRuns: 50 });
  });

  test('a long output keeps the last lines, which tell how its command ended', () => {
    const output = `${'a "line" é\n'.repeat(9000)}Exit Code: 2\nProcess Group PGID: 7`;
    expect(JSON.parse(shrunk({ output }, 100)).output.slice(-200)).toBe(output.slice(-200));
  });

  test('a huge field keeps its first members', () => {
    const grid = Array.from({ length: 30_000 }, () => [{ text: ' ', bold: false }]);
    const output = shrunk({ response: { text: 'kept', grid, lost: 1 }, id: 7 });
    expect(JSON.parse(output)).toMatchObject({ response: { text: 'kept' }, id: 7 });
    expect(output.length).toBeLessThan(270_000);
  });

  test.each([0, 15_000, 29_999])('inputs that differ only in row %i still differ', (changed) => {
    const [first, second, firstAgain] = ['Aa', 'BB', 'Aa'].map((word, index) => {
      const rows = Array.from({ length: 30_000 }, (_, line) =>
        line === changed ? word : 'a long row',
      );
      const event = { before: 'x'.repeat(index * 20_000), rows, text: rows.join() };
      return JSON.parse(shrunk(event));
    });
    for (const field of ['rows', 'text']) {
      expect(first[field]).not.toEqual(second[field]);
      expect(first[field]).toEqual(firstAgain[field]);
    }
  });
});

test('the hook and the daemon agree on the default folder', () => {
  const extras = [{}, { TIDEPET_DIR: '/d' }, { XDG_STATE_HOME: '/s' }, { LOCALAPPDATA: '/l' }];
  for (const platform of ['linux', 'darwin', 'win32'] as const) {
    for (const extra of extras) {
      const machine = { platform, env: { HOME: '/h', ...extra } };
      expect(hook.defaultDirectory(machine)).toBe(defaultDirectory(machine));
    }
  }
});
