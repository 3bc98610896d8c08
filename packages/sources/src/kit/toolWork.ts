import type { Work } from '@tidepet/runtime';
import { KNOWN_TOOLS, POLLING_TOOLS } from '../knownTools.js';
import { kindsByWord, type ToolKind } from './toolTable.js';
import { textOf } from './values.js';

const MAX_NAME_UNITS = 256;
const MCP_NAME = /^mcp[_.:]/i;
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;

/** The first of these words that a name holds decides, so the more telling come first. */
const KINDS_BY_WORD = kindsByWord({
  waiting: 'approval elicit elicitation human',
  browser: 'browser playwright puppeteer chrome selenium screenshot navigate click',
  memory: `memory memories remember recall rag retrieve retrieval retriever embed embedding
    embeddings vector compact`,
  agent: 'agent agents subagent delegate handoff',
  communication: 'slack email mail sms message messages notify notification reply chat',
  network: 'web http https url fetch download upload curl api',
  orchestration: 'plan todo todos tracker workflow schedule cron',
  code: `bash shell exec command terminal python script test tests build compile lint git code
    coverage`,
  filesystem: 'file files filesystem fs dir directory folder glob grep patch edit',
  reasoning: 'think thinking reasoning llm',
});

/** By whole words, so that `coverage` holds no `rag`. */
export function kindOfWords(name: string): ToolKind | undefined {
  const words = name.slice(0, MAX_NAME_UNITS).match(WORD) ?? [];
  const lowered = new Set(words.map((word) => word.toLowerCase()));
  const asksUser = lowered.has('user') && (lowered.has('ask') || lowered.has('input'));
  return asksUser ? 'waiting' : KINDS_BY_WORD.find(([word]) => lowered.has(word))?.[1];
}

export function workOfKind(kind: ToolKind): Pick<Work, 'channel' | 'isWaiting'> {
  return { channel: kind === 'waiting' ? 'human' : kind, isWaiting: kind === 'waiting' };
}

/** A tool call, with its channel from the table of known tools, else from the words of its name. */
export function toolWork(id: string | undefined, name: unknown, details?: unknown): Work {
  const toolName = textOf(name) ?? '';
  const kind = KNOWN_TOOLS.get(toolName) ?? kindOfWords(toolName) ?? 'tool';
  const { channel, isWaiting } = workOfKind(kind);
  const isMcp = MCP_NAME.test(toolName);
  const isContinuation = POLLING_TOOLS.has(toolName);
  return { id, channel, isWaiting, toolName, details, isMcp, isContinuation };
}
