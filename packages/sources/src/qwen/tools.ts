import type { ToolTable } from '../kit/index.js';

export const QWEN_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'read_file write_file edit notebook_edit list_directory glob grep_search',
    code: 'run_shell_command monitor lsp',
    network: 'web_fetch web_search',
    agent: 'agent list_agents send_message team_create team_delete workflow',
    orchestration: `todo_write task_create task_update task_list task_stop get_goal update_goal
    enter_plan_mode enter_worktree exit_worktree cron_create cron_list cron_delete loop_wakeup`,
    waiting: 'ask_user_question exit_plan_mode',
    memory: 'save_memory',
    tool: 'skill tool_search tool_call read_mcp_resource zoom_image record_artifact report_findings',
  },
  polling: 'monitor list_agents task_list loop_wakeup',
};
