import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import {
  epochMsOf,
  fieldsOf,
  hookClues,
  idOf,
  reportMoment,
  splitHookRuns,
  textOf,
  toolNames,
  UNTOLD,
  withDistinctCalls,
  type Fields,
} from '../kit/index.js';
import { Parts, type PartContext } from './parts.js';
import { OPENCODE_TOOL_TABLE } from './tools.js';

interface Question {
  readonly waitId: string;
  readonly callId: string | undefined;
}

function createReader(sink: WorkSink): SourceReader {
  const parts = new Parts(sink, ['retries', 'compactions']);
  const questions = sink.memory.table<Question>('questions', 256);

  /** A session is busy from a prompt until its turn is over. */
  function readStatus({ type, next }: Fields, { atMs, agentId }: PartContext): void {
    if (type === 'retry') {
      parts.facts.retry(atMs, Math.max(0, Number(next) - Number(atMs)), agentId);
    } else if (agentId !== undefined) {
      if (type === 'idle') parts.turns.end(agentId, atMs);
      else parts.turns.of(agentId).begin(atMs);
    } else if (type === 'busy') {
      parts.prompt(atMs);
    } else {
      parts.finish(atMs);
      if (parts.facts.isOpen) parts.endTurn(UNTOLD, atMs);
    }
  }

  function ask({ id, tool }: Fields, { atMs, agentId }: PartContext): void {
    const callId = idOf(fieldsOf(tool).callID);
    if (callId !== undefined) sink.pause(callId);
    const waitId = sink.start({ id: idOf(id), channel: 'human', isWaiting: true, agentId }, atMs);
    questions.set(String(idOf(id)), { waitId, callId });
  }

  function answer({ requestID, reply }: Fields, { atMs }: PartContext): void {
    const question = questions.get(String(idOf(requestID)));
    if (question === undefined) return;
    if (question.callId !== undefined && reply !== 'reject') sink.resume(question.callId, atMs);
    sink.end(question.waitId, 'ok', atMs);
  }

  function read(record: unknown): boolean {
    const event = fieldsOf(record);
    const [atMs, agentId] = [epochMsOf(event.timestamp), textOf(event.agent_id)];
    const context = { atMs, agentId, model: textOf(event.model), provider: textOf(event.provider) };
    switch (event.opencode_event) {
      case 'message.part.updated':
        parts.read(fieldsOf(event.part), context);
        break;
      case 'session.status':
        readStatus(fieldsOf(event.status), context);
        break;
      case 'session.error':
        if (agentId === undefined) parts.fail(event.error, atMs);
        break;
      case 'session.compacted':
        reportMoment(sink, 'memory', atMs, agentId);
        parts.facts.compaction(atMs, agentId);
        break;
      case 'permission.asked':
        ask(event, context);
        break;
      case 'permission.replied':
        answer(event, context);
        break;
      default:
        return false;
    }
    return true;
  }

  return { read };
}

export const opencodeHooks: Source = {
  name: 'opencode-hooks',
  route: 'hooks',
  clues: hookClues,
  builtInTools: toolNames(OPENCODE_TOOL_TABLE),
  recognises: (record) => 'opencode_event' in fieldsOf(record),
  splitRuns: splitHookRuns,
  createReader: withDistinctCalls(createReader),
};
