import type { Source, SourceReader, WorkSink } from '@tidepet/runtime';
import { reportMoment } from '../shared/moments.js';
import { RecentMap } from '../shared/recentMap.js';
import { epochMsOf, fieldsOf, firstTextOf, setOf, textOf, type Fields } from '../shared/values.js';
import { CLAUDE_TOOLS } from '../tools/knownTools.js';
import { blocksOf, isInterruption, isToolResult } from './blocks.js';
import { Conversation } from './conversation.js';

const QUIET_TYPES = setOf(`attachment progress queue-operation file-history-snapshot permission-mode
  mode ai-title custom-title last-prompt summary agent-name pr-link`);
const MACHINE_PROMPT = /^\s*<(?:task-notification|local-command-|system-reminder|bash-std)/;
const REMEMBERED_LINES = 16_384;

class TranscriptReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #conversations = new RecentMap<Conversation>();
  readonly #seenLines = new RecentMap<true>(REMEMBERED_LINES);

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    const { type } = line;
    const atMs = epochMsOf(line.timestamp);
    const isMessage = type === 'user' || type === 'assistant' || type === 'system';
    if (atMs !== undefined && recognises(line)) this.#sink.sawTime(atMs);
    if (!isMessage) return QUIET_TYPES.has(type);
    const agentId = textOf(line.agentId) ?? (line.isSidechain === true ? 'sidechain' : '');
    if (this.#isRepeat(line)) return true;
    if (type === 'user') this.#readUser(line, agentId, atMs);
    else if (type === 'assistant') this.#readAssistant(line, agentId, atMs);
    else this.#readSystem(line, agentId, atMs);
    return true;
  }

  #isRepeat(line: Fields): boolean {
    const uuid = textOf(line.uuid);
    if (uuid === undefined) return false;
    // A line that has an old uuid and a new call is no repeat.
    const [block] = blocksOf(fieldsOf(line.message).content);
    const key = `${uuid} ${textOf(block?.id ?? block?.tool_use_id) ?? ''}`;
    if (this.#seenLines.get(key)) return true;
    this.#seenLines.set(key, true);
    return false;
  }

  #conversationOf(agentId: string): Conversation {
    const conversation = this.#conversations.get(agentId) ?? new Conversation(this.#sink, agentId);
    this.#conversations.set(agentId, conversation);
    return conversation;
  }

  #readUser(line: Fields, agentId: string, atMs: number | undefined): void {
    const conversation = this.#conversationOf(agentId);
    const { content } = fieldsOf(line.message);
    const blocks = blocksOf(content);
    const isResult = blocks.some(isToolResult);
    if (isResult || line.isMeta === true || line.isCompactSummary === true) {
      conversation.results(blocks, atMs);
    } else if (!isInterruption(content)) {
      conversation.prompt(atMs, agentId === '' && !MACHINE_PROMPT.test(firstTextOf(content)));
    }
    if (isInterruption(content)) conversation.endTurn(atMs);
    // This is the only sign of a subagent whose own file is missing.
    const subagentId = textOf(fieldsOf(line.toolUseResult).agentId);
    if (subagentId !== undefined) reportMoment(this.#sink, 'agent', atMs, subagentId);
  }

  #readAssistant(line: Fields, agentId: string, atMs: number | undefined): void {
    const conversation = this.#conversationOf(agentId);
    const message = fieldsOf(line.message);
    if (line.isApiErrorMessage === true) {
      reportMoment(this.#sink, 'error', atMs, agentId);
      conversation.endTurn(atMs);
    } else if (message.model !== '<synthetic>') {
      conversation.reply(blocksOf(message.content), atMs, textOf(message.id));
      if (message.stop_reason === 'end_turn') conversation.markLastReply(atMs, textOf(message.id));
    }
  }

  #readSystem({ subtype }: Fields, agentId: string, atMs: number | undefined): void {
    if (subtype === 'turn_duration') this.#conversationOf(agentId).endTurn(atMs);
    else if (subtype === 'api_error') reportMoment(this.#sink, 'error', atMs, agentId);
    else if (subtype === 'compact_boundary') reportMoment(this.#sink, 'memory', atMs, agentId);
  }
}

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  if (typeof line.type !== 'string') return false;
  if (typeof line.sessionId === 'string' || 'parentUuid' in line) return true;
  return line.type === 'file-history-snapshot' || (line.type === 'summary' && 'leafUuid' in line);
}

export const claudeTranscript: Source = {
  name: 'claude-transcript',
  builtInTools: CLAUDE_TOOLS,
  recognises,
  createReader: (sink) => new TranscriptReader(sink),
};
