import type { ToolTable } from '../tools/toolTable.js';

export const CODEX_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'apply_patch file_change view_image',
    code: 'Bash exec exec_command write_stdin shell shell_command local_shell command_execution',
    network: 'web_search',
    agent: 'spawn_agent send_input wait wait_agent resume_agent close_agent',
    orchestration: 'update_plan',
    waiting: 'request_user_input',
    tool: 'tool_search',
  },
  polling: 'write_stdin wait wait_agent',
};
