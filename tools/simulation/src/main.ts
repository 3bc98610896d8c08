import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeError } from '@tidepet/core';
import { RestartSimulation } from './restart/simulateRestarts.js';
import { simulate, type Tally } from './simulate.js';

const USAGE = 'Usage: npm run simulate -- [--seeds COUNT] [--from SEED] [--only disk|restart]';
/** From the project's root, where npm runs its scripts. */
const CAPTURES = '../shared/captures';
/** A folder in memory makes each sync cheap. */
const SCRATCH = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();
const PROGRESS_SEEDS = 500;

function readOptions(): { seedCount: number; firstSeed: number; only: string | undefined } {
  const { values } = parseArgs({
    options: {
      seeds: { type: 'string', default: '200' },
      from: { type: 'string', default: '1' },
      only: { type: 'string' },
    },
  });
  if (![values.seeds, values.from].every((text) => /^[1-9]\d{0,8}$/.test(text))) {
    throw new Error('COUNT and SEED are whole numbers above 0.');
  }
  if (!['disk', 'restart', undefined].includes(values.only)) throw new Error('No such simulation.');
  return { seedCount: Number(values.seeds), firstSeed: Number(values.from), only: values.only };
}

type Options = ReturnType<typeof readOptions>;

async function run(
  name: string,
  runSeed: (seed: number, tally: Tally) => Promise<unknown>,
  { seedCount, firstSeed }: Options,
): Promise<number> {
  const totals: Tally = {};
  let failedCount = 0;
  for (let index = 0; index < seedCount; index++) {
    try {
      await runSeed(firstSeed + index, totals);
    } catch (error) {
      failedCount++;
      console.error(describeError(error));
    }
    if ((index + 1) % PROGRESS_SEEDS === 0) console.error(`${index + 1} of ${seedCount} seeds`);
  }
  console.log(`${name}: ${seedCount} seeds from ${firstSeed}: ${failedCount} failed.`);
  for (const key of Object.keys(totals).sort()) console.log(`  ${key}: ${totals[key]}`);
  return failedCount === 0 ? 0 : 1;
}

async function runRestarts(options: Options): Promise<number> {
  if (!existsSync(CAPTURES)) {
    console.error(`The restart simulation is skipped, since it needs ${CAPTURES}.`);
    return options.only === 'restart' ? 1 : 0;
  }
  const scratch = mkdtempSync(join(SCRATCH, 'tidepet-restarts-'));
  try {
    const simulation = new RestartSimulation(CAPTURES, scratch);
    return await run('Restarts', (seed, tally) => simulation.run(seed, tally), options);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

try {
  const options = readOptions();
  const diskCode = options.only === 'restart' ? 0 : await run('Disk', simulate, options);
  const restartCode = options.only === 'disk' ? 0 : await runRestarts(options);
  process.exitCode = Math.max(diskCode, restartCode);
} catch (error) {
  console.error(`${describeError(error)}\n${USAGE}`);
  process.exitCode = 2;
}
