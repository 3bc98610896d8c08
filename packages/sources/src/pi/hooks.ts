import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import {
  epochMsOf,
  fieldsOf,
  hookClues,
  INTERRUPTED,
  RELAY_SCRIPT,
  splitHookRuns,
  toolNames,
  withDistinctCalls,
} from '../kit/index.js';
import { Conversation } from './conversation.js';
import { PI_TOOL_TABLE } from './tools.js';

/** pi awaits each handler and shows what it throws. These return nothing, so they change nothing. */
export const PI_EXTENSION = `${RELAY_SCRIPT}
export default function (pi) {
  function forward(name, fieldsOf) {
    pi.on(name, (event, { sessionManager, cwd }) => {
      try {
        const fields = fieldsOf(event);
        const session = { session_id: sessionManager.getSessionId(), transcript_path: sessionManager.getSessionFile(), cwd };
        if (fields) send({ pi_event: name, ...session, ...fields });
      } catch {}
    });
  }
  forward('message_end', ({ message }) => {
    if (message.role === 'user') return { message: { role: 'user' } };
    return message.role === 'assistant' && { message };
  });
  forward('tool_execution_end', ({ toolCallId, toolName, isError, result }) => {
    return { toolCallId, toolName, isError, content: isError || toolName === 'bash' ? result.content : [], usage: result?.usage };
  });
  const spentOn = ({ id, usage, firstKeptEntryId, tokensBefore }) => ({ id, usage, firstKeptEntryId, tokensBefore });
  forward('session_compact', ({ compactionEntry }) => ({ entry: spentOn(compactionEntry ?? {}) }));
  forward('session_tree', ({ summaryEntry }) => summaryEntry && { entry: spentOn(summaryEntry) });
  forward('session_shutdown', ({ reason }) => reason !== 'reload' && {});
  pi.on('session_shutdown', closePipe);
}
`;

function createReader(sink: WorkSink): SourceReader {
  const conversation = new Conversation(sink);

  function read(record: unknown): boolean {
    const event = fieldsOf(record);
    const atMs = epochMsOf(event.timestamp);
    if (event.pi_event === 'message_end') conversation.readMessage(fieldsOf(event.message), atMs);
    else if (event.pi_event === 'tool_execution_end') conversation.endCall(event, event, atMs);
    else if (event.pi_event === 'session_compact')
      conversation.compaction(fieldsOf(event.entry), atMs);
    else if (event.pi_event === 'session_tree')
      conversation.readEntryUsage(fieldsOf(event.entry), atMs);
    else if (event.pi_event === 'session_shutdown') conversation.close(INTERRUPTED, atMs);
    else return false;
    return true;
  }

  return { read, finish: () => conversation.finish() };
}

export const piHooks: Source = {
  name: 'pi-hooks',
  route: 'hooks',
  clues: (record) => ({
    ...hookClues(record),
    endsSession: fieldsOf(record).pi_event === 'session_shutdown',
  }),
  builtInTools: toolNames(PI_TOOL_TABLE),
  recognises: (record) => 'pi_event' in fieldsOf(record),
  splitRuns: splitHookRuns,
  createReader: withDistinctCalls(createReader),
};
