import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { AgentProfile, PluginHost } from '@tidepet/plugin-api';
import { agentProfilesOf, movedFolder, userFolder } from '../follow/agentFolders.js';

export type HookAgent = AgentProfile & Required<Pick<AgentProfile, 'hooks'>>;

export function agentProfiles(host: PluginHost): AgentProfile[] {
  return agentProfilesOf(host.all('sources'));
}

export function hookAgents(host: PluginHost): HookAgent[] {
  return agentProfiles(host).filter((agent): agent is HookAgent => agent.hooks !== undefined);
}

export function settingsPath(agent: HookAgent, isProject: boolean): string {
  if (isProject) return resolve(agent.projectFolder ?? agent.folder, agent.hooks.projectFile);
  return join(userFolder(agent), agent.hooks.userFile);
}

function isSetUp(agent: AgentProfile): boolean {
  const isMoved = !agent.home?.isShared && movedFolder(agent) !== undefined;
  return isMoved || existsSync(userFolder(agent));
}

/** Those that this user has set up. With none, as in a CI job that installs its agent later, all. */
export function agentsInUse(host: PluginHost): HookAgent[] {
  const agents = hookAgents(host);
  const found = agents.filter(isSetUp);
  return found.length > 0 ? found : agents;
}
