import { CLAUDE_TOOL_TABLE } from '../claude/tools.js';
import { CODEWHALE_TOOL_TABLE } from '../codewhale/tools.js';
import { CODEX_TOOL_TABLE } from '../codex/tools.js';
import { COPILOT_TOOL_TABLE } from '../copilot/tools.js';
import { GEMINI_TOOL_TABLE } from '../gemini/tools.js';
import { OPENCODE_TOOL_TABLE } from '../opencode/tools.js';
import { PI_TOOL_TABLE } from '../pi/tools.js';
import { QWEN_TOOL_TABLE } from '../qwen/tools.js';
import { setOf } from '../shared/values.js';
import { kindsByWord, toolNames, type ToolKind } from './toolTable.js';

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

export const CLAUDE_TOOLS = toolNames(CLAUDE_TOOL_TABLE);
export const CODEX_TOOLS = toolNames(CODEX_TOOL_TABLE);
export const GEMINI_TOOLS = toolNames(GEMINI_TOOL_TABLE);
export const COPILOT_TOOLS = toolNames(COPILOT_TOOL_TABLE);
export const QWEN_TOOLS = toolNames(QWEN_TOOL_TABLE);
export const CODEWHALE_TOOLS = toolNames(CODEWHALE_TOOL_TABLE);
export const ALL_TOOLS = [...KNOWN_TOOLS.keys()];
