import type { ToolTable } from '../kit/index.js';

export const OPENCODE_TOOL_TABLE: ToolTable = {
  kinds: {
    filesystem: 'read write edit multiedit apply_patch glob grep list',
    code: 'bash lsp',
    network: 'webfetch websearch codesearch',
    agent: 'task',
    orchestration: 'todowrite todoread plan_enter',
    waiting: 'question plan_exit',
    tool: 'skill batch invalid',
  },
};
