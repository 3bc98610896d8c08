import { expect, test } from '@jest/globals';
import { describeNeeding, sharedPath, temporaryDirectory } from '@tidepet/test-support';
import { RestartSimulation } from './simulateRestarts.js';

/** A stride through the captures and their mixes of routes. `npm run simulate` covers them all. */
const SEEDS = [1, 8, 15, 22, 29, 36, 43, 50, 57, 64, 71, 78];

describeNeeding(['../shared'], 'a daemon that is stopped, killed and idled', () => {
  test('gives the summary and the phases of the unbroken run', async () => {
    const simulation = new RestartSimulation(sharedPath('captures'), temporaryDirectory());
    const tally = {};
    for (const seed of SEEDS) await simulation.run(seed, tally);
    expect(Object.keys(tally).sort()).toEqual(['daemon idle', 'daemon kill', 'daemon stop']);
  }, 240_000);
});
