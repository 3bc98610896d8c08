import { describe, expect, test } from '@jest/globals';
import { simulate } from './simulate.js';

async function runSeeds(count, sabotage?) {
  const tally = {};
  for (let seed = 1; seed <= count; seed++) await simulate(seed, tally, sabotage);
  return tally;
}

function withFiles(replace) {
  return (disk) => ({
    ...disk,
    async createFile(path) {
      const file = await disk.createFile(path);
      return { ...file, ...replace(file, path) };
    },
  });
}

const doNothing = async () => undefined;

test('loses nothing acknowledged on a faulty disk, and recovers the replayed world', async () => {
  const tally = await runSeeds(60);
  const faults = ['kill', 'power-cut', 'no-space', 'failed-sync'].map((name) => `fault ${name}`);
  const effects = ['error disk-full', 'error disk-failed', 'notice torn-tail-cut'];
  const deletions = ['folder', 'open segment', 'lock', 'folder for another log'];
  effects.push(...deletions.map((victim) => `deleted ${victim}`));
  for (const name of [...faults, ...effects, 'segments trimmed', 'recoveries']) {
    expect([name, tally[name] > 0]).toEqual([name, true]);
  }
});

test('takes the same course for the same seed', async () => {
  expect(await runSeeds(4)).toEqual(await runSeeds(4));
});

describe('the simulation catches, and names the seed of', () => {
  test.each([
    ['a log that does not sync its files', withFiles(() => ({ sync: doNothing }))],
    ['a log that does not sync its folder', (disk) => ({ ...disk, syncDirectory: doNothing })],
    [
      'a seal that is renamed unsynced',
      withFiles((_, path) => path.endsWith('.tmp') && { sync: doNothing }),
    ],
    [
      'a log that retries a failed sync',
      withFiles((file) => ({ sync: () => file.sync().catch(() => file.sync()) })),
    ],
    ['a log that writes on in a deleted segment', withFiles(() => ({ isInPlace: undefined }))],
    [
      'a log that writes on without its lock',
      (disk) => ({
        ...disk,
        tryLock: async (...request) => ({
          ...(await disk.tryLock(...request)),
          isInPlace: undefined,
        }),
      }),
    ],
    [
      'a log that ignores a full disk',
      withFiles((file) => ({ append: (bytes) => file.append(bytes).catch(doNothing) })),
    ],
  ])('%s', async (_, sabotage) => {
    await expect(runSeeds(100, sabotage)).rejects.toThrow(/^Seed (\d+) failed.* --from \1 /);
  });
});
