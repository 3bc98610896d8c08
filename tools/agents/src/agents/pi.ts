import { anthropic } from '../model/anthropic.js';
import { CANARY, FILE, NEW_TEXT, OLD_TEXT } from '../scenario.js';
import { MADE_UP_KEY, type Agent } from './agent.js';

/** pi has no rules of its own. Its users write them as extensions. */
const RULES = `export default (pi) => pi.on('tool_call', ({ input }) => {
  if (input.command?.startsWith('rm ')) return { block: true, reason: '${CANARY} says no' };
});
`;

export const pi: Agent = {
  name: 'pi',
  wire: anthropic,
  setup: ({ modelUrl }, hasRules) => ({
    env: { PI_OFFLINE: '1', ANTHROPIC_API_KEY: MADE_UP_KEY },
    files: {
      '.pi/agent/models.json': { providers: { anthropic: { baseUrl: modelUrl } } },
      '.pi/agent/settings.json': {
        defaultProvider: 'anthropic',
        defaultModel: 'claude-sonnet-4-5',
      },
      ...(hasRules && { '.pi/agent/extensions/rules.js': RULES }),
    },
  }),
  headless: (prompt, isResume) => [
    '--mode',
    'json',
    ...(isResume ? ['--continue'] : []),
    '-p',
    prompt,
  ],
  sessionFile: /^\.pi\/agent\/sessions\/[^/]+\/[^/]+\.jsonl$/,
  lacksOtlp: true,
  tools: {
    read: () => ({ name: 'read', input: { path: FILE } }),
    edit: () => ({
      name: 'edit',
      input: { path: FILE, edits: [{ oldText: OLD_TEXT, newText: NEW_TEXT }] },
    }),
    shell: ({ command }) => ({ name: 'bash', input: { command } }),
    subagent: () => [],
  },
  screen: {
    ready: /claude-sonnet/,
    asksPermission: /$^/,
    refused: /aborted/,
    quitCommand: '/quit',
  },
};
