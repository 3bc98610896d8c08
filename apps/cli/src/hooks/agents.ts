import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export interface HookAgent {
  readonly name: string;
  readonly title: string;
  /** The variable that moves its folder. */
  readonly homeVariable: string;
  readonly folder: string;
  readonly userFile: string;
  /** Where there is a choice, the one that stays out of version control. */
  readonly projectFile: string;
  readonly events: readonly string[];
  /** What a person must still do after the hooks are installed. */
  readonly afterwards: string;
}

const SHARED_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'SubagentStart',
  'SubagentStop',
  'PreCompact',
  'PostCompact',
  'Stop',
  'SessionEnd',
];

export const HOOK_AGENTS: readonly HookAgent[] = [
  {
    name: 'claude',
    title: 'Claude Code',
    homeVariable: 'CLAUDE_CONFIG_DIR',
    folder: '.claude',
    userFile: 'settings.json',
    projectFile: 'settings.local.json',
    // Never WorktreeCreate: a hook for it takes the place of git.
    events: [
      ...SHARED_EVENTS,
      'PostToolUseFailure',
      'PermissionDenied',
      'Notification',
      'StopFailure',
    ],
    afterwards: 'Restart any Claude Code session that is open.',
  },
  {
    name: 'codex',
    title: 'Codex',
    homeVariable: 'CODEX_HOME',
    folder: '.codex',
    userFile: 'hooks.json',
    projectFile: 'hooks.json',
    events: [...SHARED_EVENTS, 'Interrupt'],
    afterwards: 'Codex runs a hook only once you have trusted it: start Codex and approve these.',
  },
];

export function settingsPath(agent: HookAgent, isProject: boolean): string {
  if (isProject) return resolve(agent.folder, agent.projectFile);
  return resolve(process.env[agent.homeVariable] || join(homedir(), agent.folder), agent.userFile);
}

/** Those that this user has set up. With none, as in a CI job that installs its agent later, all. */
export function agentsInUse(): readonly HookAgent[] {
  const found = HOOK_AGENTS.filter(
    (agent) => process.env[agent.homeVariable] || existsSync(dirname(settingsPath(agent, false))),
  );
  return found.length > 0 ? found : HOOK_AGENTS;
}
