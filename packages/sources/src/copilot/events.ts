import type { RunClues, Source } from '@tidepet/plugin-api';
import { epochMsOf, fieldsOf, setOf, textOf, toolNames, withDistinctCalls } from '../kit/index.js';
import { EventReader, isEvent } from './eventReader.js';
import { copilotProfile } from './profile.js';
import { COPILOT_TOOL_TABLE } from './tools.js';

/** The stream and the file share most events. These are saved, and never printed. */
const SAVED_TYPES = setOf('session.start session.usage_record session.shutdown');

/** The stream names its session only in its last line. */
function clues(record: unknown): RunClues {
  const event = fieldsOf(record);
  const data = fieldsOf(event.data);
  return {
    runId: textOf(event.type === 'session.start' ? data.sessionId : event.sessionId),
    recordId: event.ephemeral === true ? undefined : textOf(event.id),
    workingFolder: textOf(fieldsOf(data.context).cwd),
    atMs: epochMsOf(event.timestamp),
  };
}

export const copilotStream: Source = {
  name: 'copilot-stream',
  command: 'copilot -p PROMPT --output-format json',
  agent: copilotProfile,
  route: 'stream',
  clues,
  builtInTools: toolNames(COPILOT_TOOL_TABLE),
  recognises(record) {
    const event = fieldsOf(record);
    if (event.type === 'result') return 'premiumRequests' in fieldsOf(event.usage);
    return event.ephemeral === true && isEvent(event);
  },
  createReader: withDistinctCalls((sink) => new EventReader(sink, ['retries', 'compactions'])),
};

export const copilotSession: Source = {
  name: 'copilot-session',
  route: 'session',
  clues,
  builtInTools: toolNames(COPILOT_TOOL_TABLE),
  recognises: (record) => SAVED_TYPES.has(fieldsOf(record).type) && isEvent(fieldsOf(record)),
  createReader: withDistinctCalls((sink) => new EventReader(sink, ['compactions'])),
};
