import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import {
  epochMsOf,
  fieldsOf,
  idOf,
  isRecord,
  RecentMap,
  setOf,
  SubagentRoll,
  toolNames,
  withDistinctCalls,
  type Fields,
} from '../kit/index.js';
import { rolloutClues } from './clues.js';
import { CALL_TYPES, RolloutThread } from './rolloutThread.js';
import { subagentFiles } from './subagentFiles.js';
import { CopiedHistory, isHelper, parentIdOf } from './threads.js';
import { CODEX_TOOL_TABLE } from './tools.js';
import { RolloutUsage } from './usage.js';

const LINE_TYPES = setOf(`session_meta response_item event_msg turn_context compacted world_state
  token_usage_record inter_agent_communication inter_agent_communication_metadata`);

/** Early files have a header, state lines and bare items. */
function isEarlyPreamble(line: Fields): boolean {
  const isHeader = 'instructions' in line && 'id' in line && 'timestamp' in line;
  return line.record_type === 'state' || (isHeader && !('type' in line));
}

/** Reads one rollout, or several in turn. Each begins with its own `session_meta`. */
class RolloutReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #threadIds = new RecentMap<true>();
  readonly #subagents: SubagentRoll;
  #thread: RolloutThread;
  #usage: RolloutUsage;
  #copied: CopiedHistory | undefined;
  #isHelper = false;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#subagents = new SubagentRoll(sink);
    this.#thread = new RolloutThread(sink, this.#subagents, {});
    this.#usage = new RolloutUsage(sink, {});
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    const { type, payload } = line;
    if (!isRecord(payload)) return isEarlyPreamble(line) || this.#thread.readItem(line, undefined);
    const atMs = epochMsOf(line.timestamp);
    const isCopied = this.#copied?.includes(line, atMs) === true;
    this.#usage.read(type, payload, atMs, isCopied);
    if (type === 'session_meta') this.#readHeader(payload, isCopied, atMs);
    else if (isCopied) return true;
    if (atMs !== undefined && !isCopied) this.#sink.sawTime(atMs);
    if (this.#isHelper) return true;
    if (type === 'event_msg') return this.#thread.readEvent(payload, atMs);
    if (type === 'response_item') return this.#thread.readItem(payload, atMs);
    if (type === 'compacted') this.#thread.noteCompaction(atMs);
    return LINE_TYPES.has(type);
  }

  finish(): void {
    this.#thread.finish();
    this.#subagents.finish();
  }

  /** A header is also written again on a change of settings, and copied into a fork. */
  #readHeader(meta: Fields, isCopied: boolean, atMs: number | undefined): void {
    const id = idOf(meta.id) ?? '';
    const isOfSubagent = this.#threadIds.get(parentIdOf(meta) ?? '') === true;
    if (this.#threadIds.get(id) || (isCopied && !isOfSubagent)) return;
    this.#threadIds.set(id, true);
    this.#thread.finish();
    this.#thread = new RolloutThread(this.#sink, this.#subagents, meta);
    this.#usage = new RolloutUsage(this.#sink, meta);
    this.#isHelper = isHelper(meta);
    this.#subagents.read(id);
    this.#copied = new CopiedHistory(meta, atMs);
  }
}

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  if (isRecord(line.payload)) return LINE_TYPES.has(line.type);
  return isEarlyPreamble(line) || (CALL_TYPES.has(line.type) && 'call_id' in line);
}

export const codexRollout: Source = {
  name: 'codex-rollout',
  route: 'session',
  clues: rolloutClues,
  builtInTools: toolNames(CODEX_TOOL_TABLE),
  recognises,
  createReader: withDistinctCalls((sink) => new RolloutReader(sink)),
  subagentFiles,
};
