import type { RunClues } from '@tidepet/plugin-api';
import { epochMsOf, fieldsOf, textOf } from '../kit/index.js';
import { parentIdOf } from './threads.js';

export function execClues(record: unknown): RunClues {
  return { runId: textOf(fieldsOf(record).thread_id) };
}

export function rolloutClues(record: unknown): RunClues {
  const line = fieldsOf(record);
  const atMs = epochMsOf(line.timestamp);
  if (line.type !== 'session_meta') return { atMs };
  const meta = fieldsOf(line.payload);
  const parentRunId = parentIdOf(meta);
  const isSideFile = parentRunId !== undefined || 'subagent' in fieldsOf(meta.source);
  return { runId: textOf(meta.id), workingFolder: textOf(meta.cwd), atMs, isSideFile, parentRunId };
}
