import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import type { Summary } from '@tidepet/runtime';
import { logAt, readLog } from '@tidepet/test-support/logs';
import type { Agent } from '../agents/agent.js';
import { sessionFileOf, type Route } from '../harness/runScenario.js';
import type { Sandbox } from '../harness/sandbox.js';
import { CANARY } from '../scenario.js';
import type { Recorded } from './check.js';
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

export async function summaryOf(sandbox: Sandbox, log: string): Promise<Summary> {
  return JSON.parse((await sandbox.tidepet('info', '--json', log)).stdout) as Summary;
}

async function logsOf(sandbox: Sandbox, agent: Agent, route: Route): Promise<string[]> {
  if (route === 'hooks' || route === 'otlp') return logsIn(sandbox.path(route, 'pets'));
  if (route === 'session') {
    if (agent.exportSession) await sandbox.run(agent.exportSession);
    const file = sessionFileOf(sandbox, agent);
    const { stderr } = await sandbox.tidepet('import', file, '--out', sandbox.path(route, 'log'));
    expect(stderr).not.toContain('warning');
  }
  return logsIn(sandbox.path(route));
}

export async function recordedBy(sandbox: Sandbox, agent: Agent, route: Route): Promise<Recorded> {
  const logs = await logsOf(sandbox, agent, route);
  return { logs, summaries: await Promise.all(logs.map((log) => summaryOf(sandbox, log))) };
}

export function totalsOf(summaries: readonly Summary[]): Totals {
  const totals = { toolCalls: 0, failedToolCalls: 0, declinedToolCalls: 0, errors: 0 };
  for (const summary of summaries) {
    for (const key of Object.keys(totals) as (keyof Totals)[]) totals[key] += summary[key] ?? NaN;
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
