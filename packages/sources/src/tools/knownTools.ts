import type { Channel } from '@tidepet/core';

/** `waiting` is the human channel, for a tool that blocks until a person answers. */
export type ToolKind = Channel | 'waiting';

type ToolTable = Readonly<Partial<Record<ToolKind, string>>>;

const CLAUDE: ToolTable = {
  filesystem: 'Read Write Edit NotebookEdit NotebookRead Glob Grep MultiEdit LS',
  code: 'Bash PowerShell Monitor LSP BashOutput KillShell',
  network: 'WebFetch WebSearch',
  agent: 'Agent Task SendMessage ListAgents Workflow',
  orchestration: `TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop EnterPlanMode
    EnterWorktree ExitWorktree CronCreate CronDelete CronList ScheduleWakeup`,
  waiting: 'AskUserQuestion ExitPlanMode',
  human: 'PushNotification SendUserFile',
  tool: 'Skill ToolSearch Artifact ListMcpResourcesTool ReadMcpResourceTool',
};

const CODEX: ToolTable = {
  filesystem: 'apply_patch file_change view_image',
  code: 'Bash exec exec_command write_stdin shell shell_command local_shell command_execution',
  network: 'web_search',
  agent: 'spawn_agent send_input wait wait_agent resume_agent close_agent',
  orchestration: 'update_plan',
  waiting: 'request_user_input',
  tool: 'tool_search',
};

const GEMINI: ToolTable = {
  filesystem: `read_file read_many_files write_file replace list_directory glob grep_search
    search_file_content`,
  code: 'run_shell_command',
  network: 'web_fetch google_web_search',
  agent: 'invoke_agent',
  orchestration: 'write_todos update_topic enter_plan_mode',
  waiting: 'ask_user exit_plan_mode',
  memory: 'save_memory',
  tool: 'activate_skill',
};

const CODEWHALE: ToolTable = {
  filesystem: 'read write edit file_change',
  code: 'bash command_execution',
  agent: 'agent',
  orchestration: 'todo_write',
  tool: 'tool_search',
};

export function kindsByWord(table: ToolTable): [word: string, kind: ToolKind][] {
  return Object.entries(table).flatMap(([kind, words]) => {
    return words.split(/\s+/).map((word): [string, ToolKind] => [word, kind as ToolKind]);
  });
}

function namesOf(table: ToolTable): readonly string[] {
  return kindsByWord(table).map(([name]) => name);
}

export const KNOWN_TOOLS: ReadonlyMap<string, ToolKind> = new Map(
  [CLAUDE, CODEX, GEMINI, CODEWHALE].flatMap(kindsByWord),
);

export const CLAUDE_TOOLS = namesOf(CLAUDE);
export const CODEX_TOOLS = namesOf(CODEX);
export const GEMINI_TOOLS = namesOf(GEMINI);
export const CODEWHALE_TOOLS = namesOf(CODEWHALE);
export const ALL_TOOLS = [...KNOWN_TOOLS.keys()];
