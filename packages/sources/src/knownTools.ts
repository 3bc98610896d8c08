import { CLAUDE_TOOL_TABLE } from './claude/tools.js';
import { CODEWHALE_TOOL_TABLE } from './codewhale/tools.js';
import { CODEX_TOOL_TABLE } from './codex/tools.js';
import { COPILOT_TOOL_TABLE } from './copilot/tools.js';
import { GEMINI_TOOL_TABLE } from './gemini/tools.js';
import { kindsByWord, type ToolKind } from './kit/toolTable.js';
import { setOf } from './kit/values.js';
import { OPENCODE_TOOL_TABLE } from './opencode/tools.js';
import { PI_TOOL_TABLE } from './pi/tools.js';
import { QWEN_TOOL_TABLE } from './qwen/tools.js';

const TABLES = [
  COPILOT_TOOL_TABLE,
  QWEN_TOOL_TABLE,
  OPENCODE_TOOL_TABLE,
  PI_TOOL_TABLE,
  CLAUDE_TOOL_TABLE,
  CODEX_TOOL_TABLE,
  GEMINI_TOOL_TABLE,
  CODEWHALE_TOOL_TABLE,
];

export const KNOWN_TOOLS: ReadonlyMap<string, ToolKind> = new Map(
  TABLES.flatMap(({ kinds }) => kindsByWord(kinds)),
);
export const POLLING_TOOLS = setOf(TABLES.map(({ polling = '' }) => polling).join(' '));

export const ALL_TOOLS = [...KNOWN_TOOLS.keys()];
