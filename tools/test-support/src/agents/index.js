export { SAMPLE_RUNS } from './runs.js';
export function jsonLines(records) {
    return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
