import { isRecord } from '@tidepet/core';
import type { Source, SourceReader, WorkSink } from '@tidepet/runtime';
import { Turn } from '../shared/turn.js';
import { epochMsOf, fieldsOf, idOf, setOf, textOf, type Fields } from '../shared/values.js';
import { CODEX_TOOLS } from '../tools/knownTools.js';
import { toolWork } from '../tools/toolWork.js';
import { outcomeOfOutput, outcomeOfStatus } from './outputs.js';

const LINE_TYPES = setOf('session_meta response_item event_msg turn_context compacted world_state');
const CALL_TYPES = setOf('function_call custom_tool_call local_shell_call tool_search_call');
const OUTPUT_TYPES = setOf('function_call_output custom_tool_call_output tool_search_output');
const INPUT_ROLES = setOf('user developer system');
const QUIET_EVENTS = setOf(`token_count agent_message agent_reasoning agent_reasoning_raw_content
  context_compacted exec_command_begin patch_apply_begin web_search_end mcp_tool_call_begin
  thread_rolled_back thread_name_updated thread_settings_applied`);

/** Early files have a header, state lines and bare items. */
function isEarlyPreamble(line: Fields): boolean {
  const isHeader = 'instructions' in line && 'id' in line && 'timestamp' in line;
  return line.record_type === 'state' || (isHeader && !('type' in line));
}

class RolloutReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #turn: Turn;
  #latestMs: number | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#turn = new Turn(sink);
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    if (!isRecord(line.payload)) return isEarlyPreamble(line) || this.#readItem(line, undefined);
    const atMs = epochMsOf(line.timestamp);
    if (atMs !== undefined) this.#sink.sawTime(atMs);
    if (line.type === 'compacted') this.#turn.note('memory', atMs);
    if (line.type === 'event_msg') return this.#readEvent(line.payload, atMs);
    if (line.type !== 'response_item') return LINE_TYPES.has(line.type);
    // A prompt and its context may be written before their turn starts.
    if (!INPUT_ROLES.has(line.payload.role)) this.#latestMs = atMs;
    return this.#readItem(line.payload, atMs);
  }

  #readItem(item: Fields, atMs: number | undefined): boolean {
    const id = idOf(item.call_id);
    const type = textOf(item.type) ?? '';
    if (CALL_TYPES.has(type)) {
      const name = textOf(item.name) ?? type.replace(/_call$/, '');
      const namespace = textOf(item.namespace)?.startsWith('mcp') ? `${item.namespace}__` : '';
      const work = toolWork(id, namespace + name, item.arguments ?? item.input ?? item.action);
      // Polling a running command repeats by design.
      this.#turn.startCall({ ...work, isContinuation: name === 'write_stdin' }, atMs);
    } else if (OUTPUT_TYPES.has(type)) {
      if (id !== undefined) this.#turn.endCall(id, outcomeOfOutput(item.output), atMs);
    } else if (type === 'web_search_call') {
      const search = toolWork(idOf(item.id), 'web_search', item.action);
      this.#turn.wholeCall(search, outcomeOfStatus(item), atMs);
    } else if (type === 'reasoning') {
      this.#turn.note('reasoning', atMs);
    } else if (type === 'message' && item.role === 'assistant') {
      this.#turn.note('communication', atMs);
    } else if (type === 'message' && item.role === 'user' && atMs === undefined) {
      this.#turn.note('human');
    } else {
      return type === 'message' || type === 'ghost_snapshot';
    }
    return true;
  }

  #readEvent(event: Fields, atMs: number | undefined): boolean {
    const callId = idOf(event.call_id) ?? '';
    switch (event.type) {
      case 'task_started':
        // A turn that never ended was over by its last item.
        this.#turn.end(this.#latestMs ?? atMs);
        this.#turn.begin(atMs);
        this.#latestMs = atMs;
        return true;
      case 'task_complete':
      case 'turn_aborted':
        this.#turn.end(atMs);
        return true;
      case 'user_message':
      case 'item_completed':
        if (event.type === 'user_message' || fieldsOf(event.item).type === 'UserMessage') {
          this.#turn.note('human', atMs);
        }
        return true;
      case 'error':
      case 'stream_error':
        this.#turn.note('error', atMs);
        return true;
      case 'exec_command_end':
      case 'patch_apply_end':
      case 'mcp_tool_call_end':
        this.#endEarly(callId, event, atMs);
        return true;
    }
    return QUIET_EVENTS.has(event.type);
  }

  /** These events come before a call's output, and may know of a failure that it does not show. */
  #endEarly(callId: string, event: Fields, atMs: number | undefined): void {
    const { Err: error, Ok: answer } = fieldsOf(event.result);
    const outcome = outcomeOfStatus({ ...event, error, isError: fieldsOf(answer).isError });
    if (outcome !== 'ok' && this.#turn.isRunning(callId)) this.#turn.endCall(callId, outcome, atMs);
  }
}

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  if (isRecord(line.payload)) return LINE_TYPES.has(line.type);
  return isEarlyPreamble(line) || (CALL_TYPES.has(line.type) && 'call_id' in line);
}

export const codexRollout: Source = {
  name: 'codex-rollout',
  builtInTools: CODEX_TOOLS,
  recognises,
  createReader: (sink) => new RolloutReader(sink),
};
