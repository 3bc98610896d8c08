import type { RunClues } from '@tidepet/plugin-api';
import { epochMsOf, fieldsOf, textOf } from '../kit/index.js';

export function streamClues(record: unknown): RunClues {
  return { runId: textOf(fieldsOf(record).session_id) };
}

export function sessionClues(record: unknown): RunClues {
  const line = fieldsOf(record);
  return {
    runId: textOf(line.sessionId),
    // A resumed session's header is written again, with its first start time.
    atMs: epochMsOf(line.timestamp ?? fieldsOf(line.$set).lastUpdated),
    isSideFile: line.kind === 'subagent',
  };
}
