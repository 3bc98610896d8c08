export { copilotEvent } from './copilotRuns.js';
export { qwenLine } from './qwenRuns.js';
export { SAMPLE_RUNS } from './runs.js';

export function jsonLines(records: readonly unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
