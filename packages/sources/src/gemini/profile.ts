import type { AgentProfile } from '@tidepet/plugin-api';

export const geminiProfile: AgentProfile = {
  name: 'gemini',
  title: 'Gemini CLI',
  folder: '.gemini',
  home: { variable: 'GEMINI_CLI_HOME', inside: '.gemini' },
  sessionFolder: 'tmp',
  sessionFile: '{project}/chats/session-*-{id:8}.jsonl',
  programs: ['gemini'],
  hooks: {
    userFile: 'settings.json',
    projectFile: 'settings.json',
    events: [
      'SessionStart',
      'BeforeAgent',
      'BeforeTool',
      'Notification',
      'AfterTool',
      'AfterAgent',
      'SessionEnd',
    ],
    callEvents: ['BeforeTool', 'AfterTool'],
    timeoutUnit: 'milliseconds',
    afterwards: 'Restart any Gemini CLI session that is open.',
  },
  otlpVariables: { GEMINI_TELEMETRY_ENABLED: 'true', GEMINI_TELEMETRY_OTLP_PROTOCOL: 'http' },
};
