import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { logAt, readLog } from '@tidepet/test-support/logs';
import type { Sandbox } from '../harness/sandbox.js';
import { CANARY } from '../scenario.js';
import type { Counts } from './truth.js';

export interface Totals extends Counts {
  readonly errors: number;
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The folders in a folder, each of which is a log. */
export function logsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(folder, entry.name));
}

export async function totalsOf(sandbox: Sandbox, logs: readonly string[]): Promise<Totals> {
  const totals = { toolCalls: 0, failedToolCalls: 0, declinedToolCalls: 0, errors: 0 };
  for (const log of logs) {
    const summary = JSON.parse((await sandbox.tidepet('info', '--json', log)).stdout) as Totals;
    for (const key of Object.keys(totals) as (keyof Totals)[]) totals[key] += summary[key];
  }
  return totals;
}

/** The files and logs that hold private text. A log is also read as events, in case it is packed. */
export async function leaksIn(
  files: readonly string[],
  logs: readonly string[],
): Promise<string[]> {
  const canary = new RegExp(CANARY, 'i');
  const leaks = files.filter((file) => canary.test(readFileSync(file, 'latin1')));
  for (const log of logs)
    if (canary.test(JSON.stringify(await readLog(logAt(log))))) leaks.push(log);
  return leaks;
}
