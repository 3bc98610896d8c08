import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type CommandResult } from '@tidepet/test-support';
import type { Agent } from '../agents/agent.js';
import { promptOf } from '../model/script.js';
import { EXPORT_PAUSE_MS, type Scenario } from '../scenario.js';
import { shellWords, type Sandbox } from './sandbox.js';

/** Runs each turn under `tidepet run`: into `stream` alone, and into `followed` with its files. */
export async function runHeadless(
  sandbox: Sandbox,
  agent: Agent,
  { turns, terminateAtFile }: Scenario,
): Promise<CommandResult[]> {
  const results: CommandResult[] = [];
  for (const turn of turns.keys()) {
    const out = sandbox.path('stream', String(turn));
    const recorder = shellWords([
      ...['tidepet', 'run', '--out', sandbox.path('followed', String(turn)), '--'],
      ...['tidepet', 'run', '--out', out, '--report', `${out}.html`, '--no-follow', '--'],
    ]);
    const args = shellWords(agent.headless(promptOf(turn), turn > 0));
    const script = `exec ${recorder} ${agent.name} ${agent.otlpWords ?? ''} ${args}`;
    const { child, ended } = sandbox.start(script);
    if (terminateAtFile !== undefined) {
      const file = join(sandbox.project, terminateAtFile);
      let output = '';
      child.stdout?.on('data', (chunk) => (output += chunk));
      // An agent may start a call before it tells of it.
      const isBusy = (): boolean => existsSync(file) && output.includes(terminateAtFile);
      await eventually(() => isBusy() || child.exitCode !== null);
      await sleep(EXPORT_PAUSE_MS);
      child.kill('SIGTERM');
    }
    const result = await ended;
    writeFileSync(sandbox.path(`stdout-${turn}.jsonl`), result.stdout);
    writeFileSync(sandbox.path(`stderr-${turn}.txt`), result.stderr);
    results.push(result);
  }
  return results;
}
