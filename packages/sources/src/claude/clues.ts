import type { RunClues } from '@tidepet/plugin-api';
import { epochMsOf, fieldsOf, textOf } from '../shared/values.js';

export function streamClues(record: unknown): RunClues {
  const line = fieldsOf(record);
  return { runId: textOf(line.session_id), workingFolder: textOf(line.cwd) };
}

export function transcriptClues(record: unknown): RunClues {
  const line = fieldsOf(record);
  return {
    runId: textOf(line.sessionId),
    workingFolder: textOf(line.cwd),
    atMs: epochMsOf(line.timestamp),
    isSideFile: line.isSidechain === true,
  };
}
