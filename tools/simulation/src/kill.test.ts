import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { createRandom } from '@tidepet/core';
import { reopenLog } from '@tidepet/log';
import { temporaryDirectory } from '@tidepet/test-support';
import { CODECS, logAt, readLog, replayed, sampleLog, verify } from '@tidepet/test-support/logs';
import { bundle } from '../bundle.js';

const KILLS_PER_LOG = 6;
const LOGS = [0, 1, 2].flatMap((round) => {
  return CODECS.map(({ name }, codecIndex) => ({
    name,
    codecIndex,
    seed: 1 + round * 3 + codecIndex,
  }));
});

let victimPath;
beforeAll(async () => {
  victimPath = await bundle('victim');
});

function startVictim(orders) {
  const options = { stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(process.execPath, [victimPath, JSON.stringify(orders)], options);
  return { child, closed: once(child, 'close'), reports: createInterface({ input: child.stdout }) };
}

/** Kills a writer shortly after one of its reports, and gives the last count that it reported. */
async function killAtRandom(orders, random) {
  const { child, closed, reports } = startVictim(orders);
  // The first report comes before the log is opened, so some kills land in its recovery.
  let reportsLeft = random() < 0.25 ? 1 : 2 + Math.floor(random() * 25);
  let acknowledgedCount = 0;
  for await (const line of reports) {
    acknowledgedCount = Math.max(acknowledgedCount, Number(line));
    if (--reportsLeft === 0) setTimeout(() => child.kill('SIGKILL'), random() * 15);
  }
  expect(await closed).toEqual([null, 'SIGKILL']);
  return acknowledgedCount;
}

async function survivors(path) {
  try {
    return (await readLog(logAt(path))).events;
  } catch (error) {
    if (['log-not-found', 'log-empty'].includes(error.code)) return [];
    throw error;
  }
}

test.each(LOGS)(
  `a $name writer killed ${KILLS_PER_LOG} times loses nothing acknowledged (seed $seed)`,
  async ({ codecIndex, seed }) => {
    const [path, random] = [join(temporaryDirectory(), 'pet'), createRandom(seed)];
    let events = [];
    for (let kill = 0; kill < KILLS_PER_LOG; kill++) {
      const orders = { path, codecIndex, seed, keptCount: events.length };
      const acknowledgedCount = await killAtRandom(orders, random);
      events = await survivors(path);
      expect(events.length).toBeGreaterThanOrEqual(acknowledgedCount);
    }
    const offered = sampleLog(seed, events.length - 1);
    expect(isDeepStrictEqual(events, offered)).toBe(true);
    const stateHash = replayed(offered).stateHash();
    expect(await verify(logAt(path))).toMatchObject({ problems: [], stateHash });
  },
);

test('a second process is told who holds the log, until that one is killed', async () => {
  const path = join(temporaryDirectory(), 'pet');
  const reopen = () => reopenLog({ ...logAt(path), codecs: CODECS });
  const { child, closed, reports } = startVictim({ path, codecIndex: 1, seed: 1, keptCount: 0 });
  try {
    await new Promise((resolve) => reports.on('line', (line) => line !== '0' && resolve()));
    const check = expect.stringContaining(`process ${child.pid} on`);
    await expect(reopen()).rejects.toMatchObject({ code: 'log-locked', check });
  } finally {
    child.kill('SIGKILL');
  }
  await closed;
  await (await reopen()).close();
});
