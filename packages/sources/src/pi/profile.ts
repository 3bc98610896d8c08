import type { AgentProfile } from '@tidepet/plugin-api';
import { PI_EXTENSION } from './hooks.js';

export const piProfile: AgentProfile = {
  name: 'pi',
  title: 'pi',
  folder: '.pi/agent',
  projectFolder: '.pi',
  home: { variable: 'PI_CODING_AGENT_DIR' },
  sessionFolder: 'sessions',
  sessionFile: '*/*_{id}.jsonl',
  programs: ['pi'],
  hooks: {
    userFile: 'extensions/tidepet.js',
    projectFile: 'extensions/tidepet.js',
    template: PI_EXTENSION,
    testEvents: [
      { pi_event: 'tool_execution_end', session_id: '{id}', toolCallId: 'probe', toolName: 'bash' },
    ],
    afterwards: 'Type /reload in any pi session that is open.',
  },
};
