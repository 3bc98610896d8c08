import { writeFileSync } from 'node:fs';
/** The entry of a row's process. Its one argument is the file to leave the results in. */
export async function runRow(measure) {
    const resultsPath = process.argv[2];
    if (resultsPath === undefined)
        throw new Error('Run this with `npm run bench`.');
    const results = await measure();
    const unmeasured = results.find((result) => !Number.isFinite(result.value));
    if (unmeasured !== undefined)
        throw new Error(`"${unmeasured.name}" gave no number.`);
    writeFileSync(resultsPath, JSON.stringify(results));
    process.exit(0);
}
