import { parseArgs } from 'node:util';
import { describeError } from '@tidepet/core';
import { simulate } from './simulate.js';
const USAGE = 'Usage: npm run simulate -- [--seeds COUNT] [--from SEED]';
const PROGRESS_SEEDS = 500;
function readOptions() {
    const { values } = parseArgs({
        options: { seeds: { type: 'string', default: '200' }, from: { type: 'string', default: '1' } },
    });
    if (![values.seeds, values.from].every((text) => /^[1-9]\d{0,8}$/.test(text))) {
        throw new Error('COUNT and SEED are whole numbers above 0.');
    }
    return { seedCount: Number(values.seeds), firstSeed: Number(values.from) };
}
async function run({ seedCount, firstSeed }) {
    const totals = {};
    let failedCount = 0;
    for (let index = 0; index < seedCount; index++) {
        try {
            await simulate(firstSeed + index, totals);
        }
        catch (error) {
            failedCount++;
            console.error(describeError(error));
        }
        if ((index + 1) % PROGRESS_SEEDS === 0)
            console.error(`${index + 1} of ${seedCount} seeds`);
    }
    console.log(`${seedCount} seeds from ${firstSeed}: ${failedCount} failed.`);
    for (const name of Object.keys(totals).sort())
        console.log(`  ${name}: ${totals[name]}`);
    return failedCount === 0 ? 0 : 1;
}
try {
    process.exitCode = await run(readOptions());
}
catch (error) {
    console.error(`${describeError(error)}\n${USAGE}`);
    process.exitCode = 2;
}
