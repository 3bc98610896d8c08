import type { ToolTable } from '../kit/index.js';

export const CLAUDE_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'Read Write Edit NotebookEdit NotebookRead Glob Grep MultiEdit LS',
    code: 'Bash PowerShell Monitor LSP BashOutput KillShell',
    network: 'WebFetch WebSearch',
    agent: 'Agent Task AgentOutputTool SendMessage ListAgents TeamCreate TeamDelete Workflow',
    orchestration: `TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop EnterPlanMode
    EnterWorktree ExitWorktree CronCreate CronDelete CronList ScheduleWakeup`,
    waiting: 'AskUserQuestion ExitPlanMode',
    human: 'PushNotification SendUserFile',
    tool: 'Skill ToolSearch Artifact ListMcpResourcesTool ReadMcpResourceTool',
  },
  polling:
    'BashOutput AgentOutputTool Monitor TaskOutput TaskGet TaskList ListAgents ScheduleWakeup',
};
