import type { ToolTable } from '../kit/index.js';

const SHELL_READERS = 'read_bash list_bash read_powershell list_powershell';

export const COPILOT_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'view create edit apply_patch str_replace_editor grep rg glob show_file',
    code: `bash write_bash stop_bash powershell write_powershell stop_powershell lsp ${SHELL_READERS}`,
    network: 'web_fetch web_search',
    agent: 'task read_agent write_agent list_agents',
    orchestration: 'report_intent update_todo task_complete sql',
    waiting: 'ask_user exit_plan_mode',
    memory: 'store_memory',
    tool: 'skill fetch_copilot_cli_documentation',
  },
  polling: `${SHELL_READERS} read_agent list_agents report_intent`,
};
