import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isRecord } from '@tidepet/core';
import type { AgentProfile } from '@tidepet/plugin-api';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { userFolder } from '../follow/agentFolders.js';

type HookSetting = Extract<NonNullable<AgentProfile['hookSwitches']>[number], { key: string }>;

const TRUE_WORD = /^(?:1|true|yes|on)$/i;

/** Where the hooks are installed, and the shell line that they run. */
interface Installation {
  readonly file: string;
  readonly command: string;
}

async function pathsOf(
  agent: AgentProfile,
  { scope, name, variable }: HookSetting['files'][number],
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  const moved = variable && env[variable];
  if (moved) return [resolve(moved)];
  const folder = {
    user: userFolder(agent, env),
    project: resolve(agent.projectFolder ?? agent.folder),
    system: agent.systemFolders?.[process.platform],
  }[scope];
  if (folder === undefined) return [];
  const path = join(folder, name);
  if (!name.endsWith('.d')) return [path];
  const names = await readdir(path).catch(() => []);
  return names
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => join(path, file));
}

async function valueIn(path: string, key: string): Promise<unknown> {
  try {
    const text = new TextDecoder().decode(await readFile(path));
    let value: unknown = path.endsWith('.toml') ? parseToml(text) : parseJson(text);
    for (const part of key.split('.')) value = isRecord(value) ? value[part] : undefined;
    return value;
  } catch {
    // The agent takes no setting from a file that is missing or unreadable either.
    return undefined;
  }
}

async function fileThatSwitchesOff(
  agent: AgentProfile,
  { key, off, files }: HookSetting,
  { file, command }: Installation,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const paths = (await Promise.all(files.map((each) => pathsOf(agent, each, env)))).flat();
  const settings = await Promise.all(
    paths.map(async (path) => ({ path, value: await valueIn(path, key) })),
  );
  if (typeof off === 'boolean') {
    const strongest = settings.findLast(({ value }) => value !== undefined);
    return strongest?.value === off ? strongest.path : undefined;
  }
  const entries = off.map((entry) =>
    entry.replace(/\{(?:file|command)\}/, (name) => (name === '{file}' ? file : command)),
  );
  const listsHooks = (value: unknown): boolean =>
    Array.isArray(value) && entries.some((entry) => value.includes(entry));
  return settings.find(({ value }) => listsHooks(value))?.path;
}

/** Names the setting or the variable that makes the agent skip these hooks, if there is one. */
export async function findHookSwitch(
  agent: AgentProfile,
  installation: Installation,
  env = process.env,
): Promise<string | undefined> {
  for (const hookSwitch of agent.hookSwitches ?? []) {
    if ('variable' in hookSwitch) {
      const { variable } = hookSwitch;
      if (TRUE_WORD.test(env[variable] ?? '')) return `the variable ${variable}`;
    } else {
      const path = await fileThatSwitchesOff(agent, hookSwitch, installation, env);
      if (path !== undefined) return `"${hookSwitch.key}" in ${path}`;
    }
  }
  return undefined;
}
