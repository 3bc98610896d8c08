import { createRequire } from 'node:module';
import { describe, expect, test } from '@jest/globals';
import { defaultDirectory } from '@tidepet/daemon/internal';
import fc from 'fast-check';

const require = createRequire(import.meta.url);
const { EventShrinker } = require('../../bin/eventShrinker.cjs');
const hook = require('../../bin/hook.cjs');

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

  test('huge fields that differ only at their ends still differ', () => {
    const rows = Array.from({ length: 30_000 }, (_, line) => ({ line }));
    const [first, second] = ['a', 'b'].map((last) => shrunk({ rows: [...rows, last], id: 7 }));
    expect(JSON.parse(first)).toEqual({ rows: expect.any(String), id: 7 });
    expect(first).not.toBe(second);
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
