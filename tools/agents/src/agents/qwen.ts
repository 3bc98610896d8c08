import { join } from 'node:path';
import { chat } from '../model/chat.js';
import { CANARY, FILE, NEW_TEXT, OLD_TEXT } from '../scenario.js';
import { ALLOWED_COMMANDS, MADE_UP_KEY, type Agent } from './agent.js';

const PERMISSIONS = {
  allow: ['Edit', 'Agent', ...ALLOWED_COMMANDS.map((command) => `Bash(${command} *)`)],
  deny: ['Bash(rm *)'],
};

export const qwen: Agent = {
  name: 'qwen',
  wire: chat,
  setup: ({ modelUrl }, hasRules) => ({
    env: {
      OPENAI_BASE_URL: `${modelUrl}/v1`,
      OPENAI_API_KEY: MADE_UP_KEY,
      OPENAI_MODEL: 'qwen3-coder-plus',
    },
    files: {
      '.qwen/settings.json': {
        security: { auth: { selectedType: 'openai' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
        memory: { enableManagedAutoMemory: false },
        tools: { approvalMode: 'default' },
        ...(hasRules && { permissions: PERMISSIONS }),
      },
    },
  }),
  headless: (prompt, isResume) => [
    ...['-p', prompt, '--output-format', 'stream-json', '--yolo'],
    ...(isResume ? ['--continue'] : []),
  ],
  sessionFile: /^\.qwen\/projects\/[^/]+\/chats\/[^/]+\.jsonl$/,
  tools: {
    read: (project) => ({ name: 'read_file', input: { file_path: join(project, FILE) } }),
    edit: (project) => ({
      name: 'edit',
      input: { file_path: join(project, FILE), old_string: OLD_TEXT, new_string: NEW_TEXT },
    }),
    shell: ({ command }) => ({ name: 'run_shell_command', input: { command } }),
    subagent: (prompt) => [
      { name: 'agent', input: { description: CANARY, prompt, run_in_background: false } },
    ],
  },
  screen: {
    ready: /Type your message/,
    asksPermission: /Allow execution/,
    refused: /- Shell/,
    quitCommand: '/quit',
  },
};
