import type { ToolTable } from '../kit/index.js';

export const CODEX_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'apply_patch file_change view_image',
    code: 'Bash exec exec_command write_stdin shell shell_command local_shell command_execution',
    network: 'web_search',
    agent:
      'spawn_agent send_input wait wait_agent resume_agent close_agent followup_task interrupt_agent list_agents list_agent_models send_message',
    orchestration: 'update_plan sleep',
    waiting: 'request_user_input',
    human: 'request_user_input_async send_message_to_user_async',
    tool: 'tool_search image_generation',
  },
  polling: 'list_agents sleep write_stdin wait wait_agent',
};
