import type { AgentProfile } from '@tidepet/plugin-api';

const REQUIREMENTS = { scope: 'system', name: 'requirements.toml' } as const;
const SETTINGS = [
  { scope: 'system', name: 'config.toml' },
  { scope: 'user', name: 'config.toml' },
  { scope: 'project', name: 'config.toml' },
  { scope: 'system', name: 'managed_config.toml' },
  REQUIREMENTS,
] as const;

export const codexProfile: AgentProfile = {
  name: 'codex',
  title: 'Codex',
  folder: '.codex',
  home: { variable: 'CODEX_HOME' },
  sessionFolder: 'sessions',
  sessionFile: '*/*/*/rollout-*-{id}.jsonl',
  otherSessionFolders: ['archived_sessions'],
  programs: ['codex'],
  hooks: {
    userFile: 'hooks.json',
    projectFile: 'hooks.json',
    events: [
      'SessionStart',
      'UserPromptSubmit',
      'PreToolUse',
      'PermissionRequest',
      'PostToolUse',
      'SubagentStart',
      'SubagentStop',
      'PreCompact',
      'PostCompact',
      'Stop',
      'SessionEnd',
      'Interrupt',
    ],
    callEvents: ['PreToolUse', 'PostToolUse'],
    // With more, Codex prints a warning in every run.
    maxTimeouts: { SessionEnd: 3, Interrupt: 3 },
    afterwards:
      'Codex skips these hooks, and says nothing, until you trust them: start `codex` and choose ' +
      '"Trust all". In CI, give `codex exec` the flag --dangerously-bypass-hook-trust.',
    approval: {
      file: 'config.toml',
      key: '{file}:{event}:{group}:{index}',
      hashed:
        '{"event_name":"{event}","hooks":[{"async":false,"command":{command},"timeout":{timeout},"type":"command"}]}',
    },
  },
  hookSwitches: [
    { key: 'features.hooks', off: false, files: SETTINGS },
    { key: 'features.codex_hooks', off: false, files: SETTINGS },
    { key: 'allow_managed_hooks_only', off: true, files: [REQUIREMENTS] },
  ],
  systemFolders: {
    linux: '/etc/codex',
    darwin: '/etc/codex',
    win32: 'C:/ProgramData/OpenAI/Codex',
  },
  // No variable turns on Codex's exporter, so this one is a setting for its flag `-c`.
  otlpVariables: {
    TIDEPET_CODEX_OTEL: 'otel.exporter={otlp-http={endpoint="{url}/v1/logs",protocol="binary"}}',
    // After a fatal error or a signal, Codex drops what it has not sent: by default, a second's worth.
    OTEL_BLRP_SCHEDULE_DELAY: '100',
  },
};
