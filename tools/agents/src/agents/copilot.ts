import { join } from 'node:path';
import { chat } from '../model/chat.js';
import { CANARY, FILE, NEW_TEXT, OLD_TEXT } from '../scenario.js';
import { ALLOWED_COMMANDS, type Agent } from './agent.js';

const RULES = [
  ...ALLOWED_COMMANDS.map((command) => `--allow-tool=shell(${command})`),
  '--allow-tool=write',
  '--deny-tool=shell(rm)',
];

export const copilot: Agent = {
  name: 'copilot',
  wire: chat,
  setup: ({ modelUrl }) => ({
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_MODEL: 'claude-sonnet-4.5',
    },
  }),
  headless: (prompt, isResume) => [
    ...['-p', prompt, '--output-format', 'json', ...RULES],
    ...(isResume ? ['--continue'] : []),
  ],
  sessionFile: /^\.copilot\/session-state\/[^/]+\/events\.jsonl$/,
  tools: {
    read: (project) => ({ name: 'view', input: { path: join(project, FILE) } }),
    edit: (project) => ({
      name: 'edit',
      input: { path: join(project, FILE), old_str: OLD_TEXT, new_str: NEW_TEXT },
    }),
    shell: ({ command }) => ({ name: 'bash', input: { command, description: CANARY } }),
    subagent: (prompt) => [
      {
        name: 'task',
        input: { name: 'one', description: CANARY, prompt, agent_type: 'general-purpose' },
      },
    ],
  },
  screen: {
    opening: [{ shows: /trust/i, keys: ['Enter'] }],
    ready: /\/ commands/,
    asksPermission: /Do you want to run/,
    refused: /Operation cancelled by user/,
    quitCommand: '/exit',
  },
};
