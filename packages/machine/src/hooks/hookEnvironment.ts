import { resolve } from 'node:path';
import type { AgentProfile } from '@tidepet/plugin-api';
import { defaultDirectory } from '../daemonFolder/defaultDirectory.js';
import type { HookCommand } from './hookCommand.js';

/** The variables by which a hook finds its daemon, apart from the home folder. */
const DAEMON_VARIABLE = /^(?:TIDEPET_|XDG_STATE_HOME$|LOCALAPPDATA$)/;

function strippedEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !DAEMON_VARIABLE.test(name));
  return Object.fromEntries(kept);
}

function folderIn(env: NodeJS.ProcessEnv): string {
  return resolve(defaultDirectory({ env, platform: process.platform }));
}

/** What the agent would give its hooks, if it were started from here. */
export function hookEnvironment({ stripsVariablesIf = [] }: AgentProfile): NodeJS.ProcessEnv {
  return stripsVariablesIf.some((name) => process.env[name]) ? strippedEnvironment() : process.env;
}

/** The daemon's folder, if this agent's hooks might not find it without being told. */
export function folderToRemember(agent: AgentProfile): string | undefined {
  const folder = folderIn(process.env);
  return agent.stripsVariablesIf && folder !== folderIn(strippedEnvironment()) ? folder : undefined;
}

/** The folder whose daemon the hook will look for. */
export function folderOfHook(agent: AgentProfile, command: HookCommand): string {
  const env = hookEnvironment(agent);
  return resolve(command.directory || env.TIDEPET_DIR || command.defaultDirectory || folderIn(env));
}
