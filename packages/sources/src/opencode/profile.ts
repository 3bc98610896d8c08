import type { AgentProfile } from '@tidepet/plugin-api';
import { STORED_LINES_QUERY } from './database.js';
import { OPENCODE_PLUGIN } from './pluginScript.js';

const TEST_CALL = { type: 'tool', tool: 'read', callID: 'probe', state: { status: 'completed' } };

export const opencodeProfile: AgentProfile = {
  name: 'opencode',
  title: 'OpenCode',
  folder: '.config/opencode',
  projectFolder: '.opencode',
  home: { variable: 'XDG_CONFIG_HOME', inside: 'opencode', isShared: true },
  sessionQuery: { program: 'opencode', args: ['db', STORED_LINES_QUERY, '--format', 'json'] },
  hooks: {
    userFile: 'plugins/tidepet.js',
    projectFile: 'plugins/tidepet.js',
    template: OPENCODE_PLUGIN,
    testEvents: [{ opencode_event: 'message.part.updated', session_id: '{id}', part: TEST_CALL }],
    afterwards:
      'Restart OpenCode, with the network on: before it loads any plugin, it installs a package from npm, once.',
  },
  hookSwitches: [{ variable: 'OPENCODE_PURE' }],
  // It exits without sending what it holds, which by default is the last five seconds.
  otlpVariables: { OTEL_BSP_SCHEDULE_DELAY: '500' },
};
