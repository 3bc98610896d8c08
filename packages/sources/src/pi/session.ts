import type { RunClues, Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import { epochMsOf, fieldsOf, setOf, textOf, toolNames, withDistinctCalls } from '../kit/index.js';
import { Conversation } from './conversation.js';
import { PI_TOOL_TABLE } from './tools.js';

const TYPES = setOf(`session message compaction branch_summary model_change thinking_level_change
  custom custom_message label session_info usage context_edit`);

/** The stream and the session file begin with the same header, so it tells neither from the other. */
export function piClues(record: unknown): RunClues {
  const { type, id, cwd, timestamp } = fieldsOf(record);
  const atMs = epochMsOf(timestamp);
  return type === 'session' ? { runId: textOf(id), workingFolder: textOf(cwd), atMs } : { atMs };
}

function createReader(sink: WorkSink): SourceReader {
  const conversation = new Conversation(sink);
  let forkedAtMs = 0;

  function read(record: unknown): boolean {
    const entry = fieldsOf(record);
    if (!TYPES.has(entry.type)) return false;
    const atMs = epochMsOf(entry.timestamp);
    // A fork begins with a copy of its parent's entries, whose work is the parent's.
    if (entry.parentSession ?? entry.branchedFrom) forkedAtMs = atMs ?? 0;
    if (atMs !== undefined && atMs < forkedAtMs) return true;
    if (entry.type === 'message') conversation.readMessage(fieldsOf(entry.message), atMs);
    else if (entry.type === 'compaction') conversation.compaction(entry, atMs);
    else conversation.readEntryUsage(entry, atMs);
    return true;
  }

  return { read, finish: () => conversation.finish() };
}

export const piSession: Source = {
  name: 'pi-session',
  route: 'session',
  clues: piClues,
  builtInTools: toolNames(PI_TOOL_TABLE),
  recognises(record) {
    const entry = fieldsOf(record);
    if (!TYPES.has(entry.type) || 'data' in entry) return false;
    if ('parentId' in entry && 'id' in entry) return true;
    // The entries of pi's first format have no ids.
    const { role, timestamp } = fieldsOf(entry.message);
    return 'timestamp' in entry && typeof role === 'string' && typeof timestamp === 'number';
  },
  createReader: withDistinctCalls(createReader),
};
