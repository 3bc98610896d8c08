import type { AgentProfile } from '@tidepet/plugin-api';
import { PI_EXTENSION } from './hooks.js';

const SETTINGS = [
  { scope: 'user', name: 'settings.json' },
  { scope: 'project', name: 'settings.json' },
] as const;
/** `-` leaves out a path, as `pi config` does, and `!` leaves out what fits a pattern. */
const EXCLUSIONS = `-extensions/tidepet.js -./extensions/tidepet.js -{file} !{file} !tidepet.js
  !extensions/tidepet.js !extensions/* !extensions/** !*.js !* !**`.split(/\s+/);

export const piProfile: AgentProfile = {
  name: 'pi',
  title: 'pi',
  folder: '.pi/agent',
  projectFolder: '.pi',
  home: { variable: 'PI_CODING_AGENT_DIR' },
  sessionFolder: 'sessions',
  sessionFile: '*/*_{id}.jsonl',
  sessionHome: { variable: 'PI_CODING_AGENT_SESSION_DIR', sessionFile: '*_{id}.jsonl' },
  programs: ['pi'],
  hookSwitches: [{ key: 'extensions', off: EXCLUSIONS, files: SETTINGS }],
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
