import { daemonError, daemonPaths, findDaemon } from '@tidepet/daemon/internal';
import type { DaemonAddress, DaemonPaths } from '@tidepet/daemon/internal';
import { alignColumns } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { checkHooks } from '../doctor/checkHooks.js';
import { failedFinding, type Finding } from '../doctor/finding.js';
import { probe } from '../doctor/probe.js';
import { agentsInUse } from '../hooks/agents.js';
import { ownHookCommand, type HookCommand } from '../hooks/hookCommand.js';
import { EXIT_FAILED } from '../io/exit.js';
import { print, printJson } from '../io/messages.js';

interface DoctorFlags {
  readonly dir?: string;
  readonly json?: boolean;
}

async function checkDaemon(paths: DaemonPaths): Promise<[Finding, DaemonAddress?]> {
  const check = 'Daemon';
  try {
    const daemon = await findDaemon(paths);
    if (!daemon) throw daemonError('daemon-not-running', { directory: paths.directory });
    const detail = `Process ${daemon.pid} answers at ${daemon.url}.`;
    return [{ check, result: 'ok', detail }, daemon];
  } catch (error) {
    return [failedFinding(check, error)];
  }
}

function checkEvent(
  paths: DaemonPaths,
  daemon: DaemonAddress,
  command: HookCommand,
): Promise<Finding> {
  const check = `Test event (${command.agent})`;
  const detail = 'It went through the hook and the daemon into a log, and was read back.';
  return probe(paths, daemon, command).then(
    () => ({ check, result: 'ok', detail }),
    (error) => failedFinding(check, error),
  );
}

async function examine(paths: DaemonPaths): Promise<Finding[]> {
  const [daemonFinding, daemon] = await checkDaemon(paths);
  const hooks = await Promise.all(agentsInUse().map((agent) => checkHooks(agent, paths)));
  const findings = [daemonFinding, ...hooks.map(({ finding }) => finding)];
  if (daemon === undefined) return findings;
  const installed = hooks.flatMap(({ command }) => command ?? []);
  const commands = installed.length > 0 ? installed : [ownHookCommand('claude', paths.directory)];
  for (const command of commands) findings.push(await checkEvent(paths, daemon, command));
  return findings;
}

function findingsText(findings: readonly Finding[]): string {
  const rows = findings.flatMap(({ result, check, detail, remedy }) => [
    [result, check, detail],
    ...(remedy === undefined ? [] : [['', '', `next: ${remedy}`]]),
  ]);
  return `${alignColumns(rows).join('\n')}\n`;
}

export async function runDoctor(_context: Context, { dir, json }: DoctorFlags): Promise<number> {
  const findings = await examine(daemonPaths(dir));
  const ok = findings.every(({ result }) => result !== 'failed');
  await (json ? printJson({ ok, findings }) : print(findingsText(findings)));
  return ok ? 0 : EXIT_FAILED;
}
