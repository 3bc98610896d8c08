import { MAX_OPEN_SPANS, type Source, type SourceReader, type WorkSink } from '@tidepet/runtime';
import { reportMoment } from '../shared/moments.js';
import { Turn } from '../shared/turn.js';
import { epochMsOf, fieldsOf, idOf, setOf, textOf, type Fields } from '../shared/values.js';
import { CLAUDE_TOOLS } from '../tools/knownTools.js';
import { toolWork } from '../tools/toolWork.js';
import {
  blocksOf,
  channelOfBlock,
  isInterruption,
  isToolResult,
  isToolUse,
  outcomeOfResult,
} from './blocks.js';

const TYPES = setOf(`system assistant user result stream_event tool_progress tool_use_summary
  rate_limit_event auth_status`);

class StreamReader implements SourceReader {
  readonly #sink: WorkSink;
  /** A subagent is known by the id of the call that started it. */
  readonly #turns = new Map<string, Turn>();
  #hasReportedError = false;

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    if (!TYPES.has(line.type)) return false;
    // Live, most lines are stamped on arrival, and the few that have a time must keep in step.
    const atMs = this.#sink.isLive ? undefined : epochMsOf(line.timestamp);
    if (atMs !== undefined) this.#sink.sawTime(atMs);
    const turn = this.#turnOf(textOf(line.parent_tool_use_id) ?? '');
    if (line.type === 'system') this.#readSystem(line, turn, atMs);
    else if (line.type === 'assistant') this.#readAssistant(line, turn, atMs);
    else if (line.type === 'user') this.#readUser(line, turn, atMs);
    else if (line.type === 'result') this.#readResult(line, atMs);
    else if (line.type === 'stream_event') readPartial(fieldsOf(line.event), turn, atMs);
    return true;
  }

  #turnOf(agentId: string): Turn {
    if (this.#turns.size > MAX_OPEN_SPANS) this.#endAll(undefined);
    const turn = this.#turns.get(agentId) ?? new Turn(this.#sink, agentId);
    this.#turns.set(agentId, turn);
    return turn;
  }

  #endAgent(agentId: string | undefined, atMs: number | undefined): void {
    if (agentId === undefined) return;
    this.#turns.get(agentId)?.end(atMs);
    this.#turns.delete(agentId);
  }

  #endAll(atMs: number | undefined): void {
    for (const agentId of [...this.#turns.keys()]) this.#endAgent(agentId, atMs);
  }

  #readSystem(line: Fields, turn: Turn, atMs: number | undefined): void {
    const callId = idOf(line.tool_use_id);
    switch (line.subtype) {
      case 'init':
        return turn.begin(atMs);
      case 'thinking_tokens':
        return turn.stream('reasoning', atMs);
      case 'api_retry':
        return turn.note('error', atMs);
      case 'compact_boundary':
        return turn.note('memory', atMs);
      case 'task_notification':
        return this.#endAgent(callId, atMs);
      case 'permission_denied':
        if (callId !== undefined) this.#sink.end(callId, 'declined', atMs);
    }
  }

  #readAssistant(line: Fields, turn: Turn, atMs: number | undefined): void {
    this.#hasReportedError = Boolean(line.error);
    if (this.#hasReportedError) return turn.note('error', atMs);
    for (const block of blocksOf(fieldsOf(line.message).content)) {
      if (isToolUse(block)) turn.startCall(toolWork(idOf(block.id), block.name, block.input), atMs);
      else if (isToolResult(block)) this.#endCall(block, turn, atMs);
      else turn.note(channelOfBlock(block), atMs);
    }
  }

  #readUser(line: Fields, turn: Turn, atMs: number | undefined): void {
    const { content } = fieldsOf(line.message);
    const results = blocksOf(content).filter(isToolResult);
    for (const result of results) this.#endCall(result, turn, atMs);
    if (isInterruption(content)) this.#endAll(atMs);
    else if (results.length === 0) turn.begin(atMs);
  }

  #endCall(result: Fields, turn: Turn, atMs: number | undefined): void {
    const id = idOf(result.tool_use_id);
    this.#endAgent(id, atMs);
    if (id !== undefined) turn.endCall(id, outcomeOfResult(result), atMs);
  }

  #readResult(line: Fields, atMs: number | undefined): void {
    this.#endAll(atMs);
    const hasFailed = line.is_error === true || textOf(line.subtype)?.startsWith('error');
    if (hasFailed && !this.#hasReportedError) reportMoment(this.#sink, 'error', atMs);
    this.#hasReportedError = false;
  }
}

function readPartial(event: Fields, turn: Turn, atMs: number | undefined): void {
  if (event.type !== 'content_block_start') return;
  turn.stream(fieldsOf(event.content_block).type === 'text' ? 'communication' : 'reasoning', atMs);
}

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  if (!TYPES.has(line.type) || 'sessionId' in line || 'parentUuid' in line) return false;
  if ('schema' in line) return false;
  const isMessage = line.type === 'assistant' || line.type === 'user';
  if (isMessage && 'content' in fieldsOf(line.message)) return true;
  return typeof line.session_id === 'string' || line.subtype === 'init';
}

export const claudeStreamJson: Source = {
  name: 'claude-stream-json',
  builtInTools: CLAUDE_TOOLS,
  recognises,
  createReader: (sink) => new StreamReader(sink),
};
