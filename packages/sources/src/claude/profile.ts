import type { AgentProfile } from '@tidepet/plugin-api';

export const claudeProfile: AgentProfile = {
  name: 'claude',
  title: 'Claude Code',
  folder: '.claude',
  home: { variable: 'CLAUDE_CONFIG_DIR' },
  sessionFolder: 'projects',
  sessionFile: '*/{id}.jsonl',
  programs: ['claude'],
  hooks: {
    userFile: 'settings.json',
    projectFile: 'settings.local.json',
    // Never WorktreeCreate: a hook for it takes the place of git.
    events: [
      'SessionStart',
      'UserPromptSubmit',
      'PreToolUse',
      'PermissionRequest',
      'PermissionDenied',
      'PostToolUse',
      'PostToolUseFailure',
      'PostToolBatch',
      'Notification',
      'Elicitation',
      'ElicitationResult',
      'SubagentStart',
      'SubagentStop',
      'PreCompact',
      'PostCompact',
      'Stop',
      'StopFailure',
      'SessionEnd',
    ],
    callEvents: ['PreToolUse', 'PostToolUse'],
    afterwards: 'Restart any Claude Code session that is open.',
  },
  otlpVariables: {
    CLAUDE_CODE_ENABLE_TELEMETRY: '1',
    CLAUDE_CODE_ENHANCED_TELEMETRY_BETA: '1',
    OTEL_TRACES_EXPORTER: 'otlp',
    OTEL_LOGS_EXPORTER: 'otlp',
    // Without the arguments of calls, no loop can be seen.
    OTEL_LOG_TOOL_DETAILS: '1',
  },
};
