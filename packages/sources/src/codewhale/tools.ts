import type { ToolTable } from '../kit/index.js';

export const CODEWHALE_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'read write edit file_change',
    code: 'bash command_execution',
    agent: 'agent',
    orchestration: 'todo_write',
    tool: 'tool_search',
  },
};
