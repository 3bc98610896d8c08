import type { AgentProfile } from '@tidepet/plugin-api';

const SETTINGS = [
  { scope: 'system', name: 'system-defaults.json', variable: 'QWEN_CODE_SYSTEM_DEFAULTS_PATH' },
  { scope: 'user', name: 'settings.json' },
  { scope: 'project', name: 'settings.json' },
  { scope: 'system', name: 'settings.json', variable: 'QWEN_CODE_SYSTEM_SETTINGS_PATH' },
] as const;

export const qwenProfile: AgentProfile = {
  name: 'qwen',
  title: 'Qwen Code',
  folder: '.qwen',
  home: { variable: 'QWEN_HOME' },
  sessionFolder: 'projects',
  sessionFile: '*/chats/{id}.jsonl',
  sessionHome: { variable: 'QWEN_RUNTIME_DIR', inside: 'projects' },
  programs: ['qwen'],
  hooks: {
    userFile: 'settings.json',
    projectFile: 'settings.json',
    events: [
      'SessionStart',
      'UserPromptSubmit',
      'PermissionRequest',
      'PreToolUse',
      'PostToolUse',
      'PostToolUseFailure',
      'PostToolBatch',
      'SubagentStart',
      'SubagentStop',
      'PreCompact',
      'PostCompact',
      'Stop',
      'StopFailure',
      'SessionEnd',
    ],
    callEvents: ['PreToolUse', 'PostToolUse'],
    afterwards: 'Restart any Qwen Code session that is open.',
  },
  hookSwitches: [
    { key: 'disableAllHooks', off: true, files: SETTINGS },
    { variable: 'QWEN_CODE_SIMPLE' },
    { variable: 'QWEN_CODE_SAFE_MODE' },
  ],
  systemFolders: {
    linux: '/etc/qwen-code',
    darwin: '/Library/Application Support/QwenCode',
    win32: 'C:/ProgramData/qwen-code',
  },
  otlpVariables: {
    QWEN_TELEMETRY_ENABLED: 'true',
    QWEN_TELEMETRY_OTLP_PROTOCOL: 'http',
    // These outrank the variables of OpenTelemetry.
    QWEN_TELEMETRY_OTLP_ENDPOINT: '{url}',
    QWEN_TELEMETRY_OTLP_TRACES_ENDPOINT: '{url}/v1/traces',
    QWEN_TELEMETRY_OTLP_LOGS_ENDPOINT: '{url}/v1/logs',
    QWEN_TELEMETRY_OTLP_METRICS_ENDPOINT: '{url}/v1/metrics',
  },
};
