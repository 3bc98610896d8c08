import type { DaemonPaths } from '@tidepet/daemon/internal';
import type { PluginHost } from '@tidepet/plugin-api';
import { checkHooks } from '../doctor/checkHooks.js';
import { agentsInUse } from '../hooks/agents.js';

/** What hooks would add, from the fullest wording to the briefest. Undefined if all are in place. */
export async function hooksHint(
  host: PluginHost,
  paths: DaemonPaths,
): Promise<string[] | undefined> {
  const lacking: string[] = [];
  for (const agent of agentsInUse(host)) {
    const { finding } = await checkHooks(agent, paths);
    if (finding.result !== 'ok') lacking.push(agent.name);
  }
  if (lacking.length === 0) return undefined;
  const command = 'tidepet hooks install';
  const agents = lacking.join(', ');
  return [
    `Hooks would add permission prompts and tmux panes, for ${agents}: ${command}`,
    `Hooks add permission prompts for ${agents}: ${command}`,
    `Hooks add permission prompts: ${command}`,
    `See prompts too: ${command}`,
  ];
}
