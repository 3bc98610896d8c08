import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import {
  epochMsOf,
  fieldsOf,
  setOf,
  textOf,
  toolNames,
  withDistinctCalls,
  type Fields,
} from '../kit/index.js';
import { Parts } from './parts.js';
import { OPENCODE_TOOL_TABLE } from './tools.js';

const TYPES = setOf('step_start step_finish text reasoning tool_use error');

const STORED_TYPES = setOf('stored_model stored_part');

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  return TYPES.has(line.type) && 'sessionID' in line && ('part' in line || 'error' in line);
}

function createReader(sink: WorkSink): SourceReader {
  const parts = new Parts(sink);
  /** Undefined unless the lines of OpenCode's database are read too. */
  let main: Record<'model' | 'provider', string | undefined> | undefined;

  function readStored(line: Fields): void {
    const named = { model: textOf(line.model), provider: textOf(line.provider) };
    const [atMs, agentId] = [epochMsOf(line.timestamp), textOf(line.agentID)];
    if (line.type === 'stored_model') main = named;
    else parts.read(fieldsOf(line.part), { ...named, atMs, agentId });
  }

  function read(record: unknown): boolean {
    const line = fieldsOf(record);
    if (STORED_TYPES.has(line.type)) readStored(line);
    if (!recognises(record)) return STORED_TYPES.has(line.type);
    const part = fieldsOf(line.part);
    const atMs = epochMsOf(line.timestamp);
    if (part.tool === 'task' && main === undefined) sink.note('no-subagent-calls');
    if (line.type === 'step_start' && sink.isLive) sink.note('usage-after-calls');
    if (line.type === 'error') parts.fail(line.error, atMs);
    else parts.read(part, { ...main, atMs });
    if (atMs !== undefined) sink.sawTime(atMs);
    return true;
  }

  return { read, finish: () => parts.finish() };
}

export const opencodeStream: Source = {
  name: 'opencode-json',
  route: 'stream',
  command: 'opencode run --format json',
  clues: (record) => ({ runId: textOf(fieldsOf(record).sessionID) }),
  builtInTools: toolNames(OPENCODE_TOOL_TABLE),
  recognises,
  createReader: withDistinctCalls(createReader),
};
