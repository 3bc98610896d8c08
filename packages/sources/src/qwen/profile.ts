import type { AgentProfile } from '@tidepet/plugin-api';

export const qwenProfile: AgentProfile = {
  name: 'qwen',
  title: 'Qwen Code',
  folder: '.qwen',
  home: { variable: 'QWEN_HOME' },
  sessionFolder: 'projects',
  sessionFile: '*/chats/{id}.jsonl',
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
  otlpVariables: { QWEN_TELEMETRY_ENABLED: 'true', QWEN_TELEMETRY_OTLP_PROTOCOL: 'http' },
};
