import type { AgentProfile } from '@tidepet/plugin-api';

const SETTINGS = [
  { scope: 'system', name: 'system-defaults.json', variable: 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH' },
  { scope: 'user', name: 'settings.json' },
  { scope: 'project', name: 'settings.json' },
  { scope: 'system', name: 'settings.json', variable: 'GEMINI_CLI_SYSTEM_SETTINGS_PATH' },
] as const;

export const geminiProfile: AgentProfile = {
  name: 'gemini',
  title: 'Gemini CLI',
  folder: '.gemini',
  home: { variable: 'GEMINI_CLI_HOME', inside: '.gemini' },
  sessionFolder: 'tmp',
  sessionFile: '{project}/chats/session-*-{id:8}.jsonl',
  // It writes here under its macOS sandbox.
  otherSessionFolders: ['~/.cache/.gemini/tmp'],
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
  hookSwitches: [
    { key: 'hooksConfig.enabled', off: false, files: SETTINGS },
    { key: 'hooksConfig.disabled', off: ['{command}'], files: SETTINGS },
  ],
  stripsVariablesIf: ['GITHUB_SHA'],
  systemFolders: {
    linux: '/etc/gemini-cli',
    darwin: '/Library/Application Support/GeminiCli',
    win32: 'C:/ProgramData/gemini-cli',
  },
  otlpVariables: {
    GEMINI_TELEMETRY_ENABLED: 'true',
    GEMINI_TELEMETRY_OTLP_PROTOCOL: 'http',
    // These outrank the variables of OpenTelemetry.
    GEMINI_TELEMETRY_TARGET: 'local',
    GEMINI_TELEMETRY_OTLP_ENDPOINT: '{url}',
  },
};
