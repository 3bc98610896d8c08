import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import { epochMsOf, fieldsOf, setOf, textOf, toolNames, withDistinctCalls } from '../kit/index.js';
import { Parts } from './parts.js';
import { OPENCODE_TOOL_TABLE } from './tools.js';

const TYPES = setOf('step_start step_finish text reasoning tool_use error');

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  return TYPES.has(line.type) && 'sessionID' in line && ('part' in line || 'error' in line);
}

function createReader(sink: WorkSink): SourceReader {
  const parts = new Parts(sink);

  function read(record: unknown): boolean {
    if (!recognises(record)) return false;
    const line = fieldsOf(record);
    const part = fieldsOf(line.part);
    const atMs = epochMsOf(line.timestamp);
    if (part.tool === 'task') sink.note?.('no-subagent-calls');
    if (line.type === 'error') parts.fail(line.error, atMs);
    else parts.read(part, { atMs });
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
