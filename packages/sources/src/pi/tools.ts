import type { ToolTable } from '../kit/index.js';

export const PI_TOOL_TABLE: ToolTable = {
  kinds: { filesystem: 'read write edit grep find ls', code: 'bash powershell' },
};
