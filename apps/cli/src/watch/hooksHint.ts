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
  return [
    `No working hooks for ${lacking.join(', ')}. They add permission prompts ("Needs you") and tmux panes: ${command}`,
    `Hooks add "Needs you" for ${lacking.join(', ')}: ${command}`,
    `Hooks add "Needs you": ${command}`,
    `For "Needs you": ${command}`,
  ];
}
