import { daemonError, daemonPaths, findDaemon } from '@tidepet/daemon/internal';
import type { DaemonAddress, DaemonPaths } from '@tidepet/daemon/internal';
import { alignColumns } from '@tidepet/projections';
import type { Context } from '../context.js';
import { checkHooks } from '../doctor/checkHooks.js';
import { failedFinding, type Finding } from '../doctor/finding.js';
import { probe } from '../doctor/probe.js';
import { agentsInUse, type HookAgent } from '../hooks/agents.js';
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
  agent: HookAgent,
  installed: HookCommand | undefined,
): Promise<Finding> {
  const check = installed ? `Test event (${agent.name})` : 'Test event';
  const command = installed ?? ownHookCommand(agent.name, paths.directory);
  const detail = 'It went through the hook and the daemon into a log, and was read back.';
  return probe(paths, daemon, agent, command).then(
    () => ({ check, result: 'ok', detail }),
    (error) => failedFinding(check, error),
  );
}

async function examine(agents: readonly HookAgent[], paths: DaemonPaths): Promise<Finding[]> {
  const [daemonFinding, daemon] = await checkDaemon(paths);
  const hooks = await Promise.all(
    agents.map(async (agent) => ({ agent, ...(await checkHooks(agent, paths)) })),
  );
  const findings = [daemonFinding, ...hooks.map(({ finding }) => finding)];
  if (daemon === undefined) return findings;
  const installed = hooks.filter(({ command }) => command !== undefined);
  // With no hooks that work, the command that would be installed still tests the daemon.
  for (const { agent, command } of installed.length > 0 ? installed : hooks.slice(0, 1)) {
    findings.push(await checkEvent(paths, daemon, agent, command));
  }
  return findings;
}

function findingsText(findings: readonly Finding[]): string {
  const rows = findings.flatMap(({ result, check, detail, remedy }) => [
    [result, check, detail],
    ...(remedy === undefined ? [] : [['', '', `next: ${remedy}`]]),
  ]);
  return `${alignColumns(rows).join('\n')}\n`;
}

export async function runDoctor({ host }: Context, { dir, json }: DoctorFlags): Promise<number> {
  const findings = await examine(agentsInUse(host), daemonPaths(dir));
  const ok = findings.every(({ result }) => result !== 'failed');
  await (json ? printJson({ ok, findings }) : print(findingsText(findings)));
  return ok ? 0 : EXIT_FAILED;
}
