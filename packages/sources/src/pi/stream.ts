import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import { fieldsOf, setOf, toolNames, withDistinctCalls } from '../kit/index.js';
import { Conversation } from './conversation.js';
import { piClues } from './session.js';
import { PI_TOOL_TABLE } from './tools.js';

const QUIET_TYPES = setOf(`session agent_start agent_end turn_start turn_end message_start
  tool_execution_start tool_execution_update queue_update compaction_start auto_retry_start
  session_info_changed thinking_level_changed agent_settled bash_execution_update
  summarization_retry_scheduled summarization_retry_attempt_start summarization_retry_finished`);

/** Its lines have no times: that of a reply is when it was asked for. */
function createReader(sink: WorkSink): SourceReader {
  const conversation = new Conversation(sink);

  function read(record: unknown): boolean {
    const event = fieldsOf(record);
    const message = fieldsOf(event.message);
    switch (event.type) {
      case 'message_update':
        if (fieldsOf(event.assistantMessageEvent).type === 'text_start')
          conversation.stream('communication');
        break;
      case 'message_end':
        // A result's message waits for the other calls of its reply, and its own event does not.
        if (message.role !== 'toolResult') conversation.readMessage(message);
        break;
      case 'tool_execution_end':
        conversation.endCall(event, fieldsOf(event.result));
        break;
      case 'compaction_end':
        if (event.result) conversation.compaction(fieldsOf(event.result));
        break;
      case 'entry_appended':
        conversation.readEntryUsage(fieldsOf(event.entry));
        break;
      case 'auto_retry_end':
        conversation.finish();
        break;
      default:
        return QUIET_TYPES.has(event.type);
    }
    return true;
  }

  return { read, finish: () => conversation.finish() };
}

function recognises(record: unknown): boolean {
  const event = fieldsOf(record);
  const message = fieldsOf(event.message);
  if (event.type === 'agent_start') return Object.keys(event).length === 1;
  if (event.type === 'tool_execution_end') return 'toolCallId' in event && 'isError' in event;
  return event.type === 'message_end' && 'role' in message && 'timestamp' in message;
}

export const piStream: Source = {
  name: 'pi-json',
  route: 'stream',
  command: 'pi --mode json -p',
  clues: piClues,
  builtInTools: toolNames(PI_TOOL_TABLE),
  recognises,
  createReader: withDistinctCalls(createReader),
};
