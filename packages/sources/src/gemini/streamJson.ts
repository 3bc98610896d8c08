import type { Outcome } from '@tidepet/core';
import type { Source, SourceReader, WorkSink } from '@tidepet/runtime';
import { reportMoment } from '../shared/moments.js';
import { Turn } from '../shared/turn.js';
import { epochMsOf, fieldsOf, idOf, setOf, type Fields } from '../shared/values.js';
import { GEMINI_TOOLS } from '../tools/knownTools.js';
import { toolWork } from '../tools/toolWork.js';

/** Each type of line, with a field that no other format gives it. */
const MARK_OF_TYPE = new Map<unknown, string>([
  ['init', 'session_id'],
  ['message', 'role'],
  ['tool_use', 'tool_id'],
  ['tool_result', 'tool_id'],
  ['error', 'severity'],
  ['result', 'status'],
]);
const REFUSALS = setOf('policy_violation');

function outcomeOf({ status, error }: Fields): Outcome {
  if (status === 'cancelled' || REFUSALS.has(fieldsOf(error).type)) return 'declined';
  return status === 'error' ? 'failed' : 'ok';
}

function createReader(sink: WorkSink): SourceReader {
  const turn = new Turn(sink);
  let runCount = 0;

  function read(record: unknown): boolean {
    const line = fieldsOf(record);
    if (!MARK_OF_TYPE.has(line.type)) return false;
    const atMs = epochMsOf(line.timestamp);
    const toolId = idOf(line.tool_id);
    const id = toolId && `${runCount} ${toolId}`;
    if (line.type === 'init') {
      turn.end();
      runCount++;
    } else if (line.type === 'message' && line.role === 'user') {
      turn.note('human', atMs);
      turn.begin(atMs);
    } else if (line.type === 'message') {
      turn.stream('communication', atMs);
    } else if (line.type === 'tool_use') {
      turn.startCall(toolWork(id, line.tool_name, line.parameters), atMs);
    } else if (line.type === 'tool_result') {
      if (id !== undefined) turn.endCall(id, outcomeOf(line), atMs);
    } else if (line.type === 'error') {
      if (line.severity !== 'warning') turn.note('error', atMs);
    } else {
      turn.end(atMs);
      if (line.status === 'error') reportMoment(sink, 'error', atMs);
    }
    if (atMs !== undefined) sink.sawTime(atMs);
    return true;
  }

  return { read };
}

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  const mark = MARK_OF_TYPE.get(line.type);
  if (mark === undefined || 'schema' in line || 'subtype' in line) return false;
  return mark in line && 'timestamp' in line && !('sessionId' in line);
}

export const geminiStreamJson: Source = {
  name: 'gemini-stream-json',
  builtInTools: GEMINI_TOOLS,
  recognises,
  createReader,
};
