// The lines of Claude Code's stream and transcript. Qwen Code writes the same envelopes.
import type { Channel } from '@tidepet/core';
import type { RunClues, TurnEnding } from '@tidepet/plugin-api';
import {
  AGENT_ERROR,
  CUT_OFF,
  endingOfApiError,
  epochMsOf,
  fieldsOf,
  firstTextOf,
  INTERRUPTED,
  isCutOff,
  itemsOf,
  SUCCEEDED,
  textOf,
  type Fields,
} from '../kit/index.js';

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

export function blocksOf(content: unknown): Fields[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return itemsOf(content).map(fieldsOf);
}

export function isToolUse({ type }: Fields): boolean {
  return typeof type === 'string' && type.endsWith('tool_use');
}

export function isToolResult({ type }: Fields): boolean {
  return typeof type === 'string' && type.endsWith('tool_result');
}

export function channelOfBlock({ type }: Fields): Channel {
  return type === 'text' ? 'communication' : 'reasoning';
}

export const MAX_TURNS: TurnEnding = { outcome: 'failed', reason: 'max-turns' };

/** What the message says that Claude Code writes in place of a reply, in a stream or a transcript. */
export function endingOfErrorMessage(line: Fields): TurnEnding {
  const text = firstTextOf(fieldsOf(line.message).content);
  return endingOfApiError(line.api_error_status ?? line.apiErrorStatus, line.error, text);
}

/** What a stream's `result` line says. Older releases give no `terminal_reason`. */
export function endingOfResult(line: Fields, apiFailure: TurnEnding | undefined): TurnEnding {
  const { subtype, is_error: isError, terminal_reason: reason } = line;
  if (textOf(reason)?.startsWith('aborted')) return INTERRUPTED;
  if (subtype === 'error_max_turns' || reason === 'max_turns') return MAX_TURNS;
  if (isError !== true && !textOf(subtype)?.startsWith('error')) {
    return isCutOff(line.stop_reason) ? CUT_OFF : SUCCEEDED;
  }
  const isFromApi =
    reason === 'api_error' ||
    reason === 'prompt_too_long' ||
    line.api_error_status ||
    textOf(line.result)?.startsWith('API Error');
  return (
    apiFailure ??
    (isFromApi ? endingOfApiError(line.api_error_status, reason, line.result) : AGENT_ERROR)
  );
}

export function isQwenInit(line: Fields): boolean {
  return 'qwen_code_version' in line;
}

export function isQwenSessionLine(line: Fields): boolean {
  return 'systemPayload' in line || 'parts' in fieldsOf(line.message);
}

export function isFromQwen(record: unknown): boolean {
  return isQwenInit(fieldsOf(record)) || isQwenSessionLine(fieldsOf(record));
}
