import type { ToolTable } from '../kit/index.js';

export const GEMINI_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: `read_file read_many_files write_file replace list_directory glob grep_search
    search_file_content`,
    code: 'run_shell_command list_background_processes read_background_output',
    network: 'web_fetch google_web_search',
    agent: 'invoke_agent complete_task',
    orchestration: 'write_todos update_topic enter_plan_mode',
    waiting: 'ask_user exit_plan_mode',
    memory: 'save_memory',
    tool: 'activate_skill',
  },
  polling: 'list_background_processes read_background_output',
};
