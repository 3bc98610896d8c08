import type { AgentProfile } from '@tidepet/plugin-api';

const EVENTS = `sessionStart userPromptSubmitted preToolUse notification postToolUse
  postToolUseFailure subagentStart errorOccurred agentStop sessionEnd`.split(/\s+/);
const HOOK = '{ "type": "command", "command": {command}, "timeoutSec": 5 }';
const TEST_CALL = { sessionId: '{id}', timestamp: 0, cwd: '', toolName: 'view', toolArgs: {} };

const SETTINGS = [
  { scope: 'user', name: 'config.json' },
  { scope: 'user', name: 'settings.json' },
  { scope: 'project', name: 'copilot/settings.json' },
  { scope: 'project', name: 'copilot/settings.local.json' },
] as const;

export const copilotProfile: AgentProfile = {
  name: 'copilot',
  title: 'Copilot CLI',
  folder: '.copilot',
  projectFolder: '.github',
  home: { variable: 'COPILOT_HOME' },
  sessionFolder: 'session-state',
  sessionFile: '{id}/events.jsonl',
  programs: ['copilot'],
  hookSwitches: [{ key: 'disableAllHooks', off: true, files: SETTINGS }],
  hooks: {
    userFile: 'hooks/tidepet.json',
    projectFile: 'hooks/tidepet.json',
    template: `{
  "version": 1,
  "hooks": {
${EVENTS.map((event) => `    "${event}": [${HOOK}]`).join(',\n')}
  }
}
`,
    testEvents: [TEST_CALL, { ...TEST_CALL, toolResult: { resultType: 'success' } }],
    afterwards: 'Restart any Copilot CLI session that is open.',
  },
};
