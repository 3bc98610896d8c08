import type { Outcome } from '@tidepet/core';
import type { CallOutput, TurnEnding } from '@tidepet/plugin-api';
import {
  AGENT_ERROR,
  endingOfApiError,
  fieldsOf,
  INTERRUPTED,
  isRefusedCommand,
  setOf,
  textOf,
} from '../kit/index.js';

/** A refusal with no word of advice, after which OpenCode gives the person the turn. */
const REFUSED = /^The user (?:rejected permission to use this specific tool call\.|dismissed)/;
const DECLINED = /^(?:The user (?:rejected|dismissed|has specified a rule)|Tool execution aborted)/;
const ABORTED_COMMAND = 'User aborted the command';
const API_ERRORS = setOf(
  'APIError ProviderAuthError ContextOverflowError MessageOutputLengthError',
);

export function endsTurn(error: unknown): boolean {
  return REFUSED.test(textOf(error) ?? '');
}

export function outcomeOfError(tool: unknown, error: unknown): Outcome {
  const text = textOf(error) ?? '';
  return DECLINED.test(text) || (tool === 'bash' && isRefusedCommand(text)) ? 'declined' : 'failed';
}

/** A command is `completed` however it ended, and has no exit code if it was stopped. */
export function outcomeOfResult(tool: unknown, result: unknown): Outcome {
  const { metadata, output } = fieldsOf(result);
  const { exit } = fieldsOf(metadata);
  // OpenCode turns a call that names no tool of its own into one of this.
  if (tool === 'invalid') return 'failed';
  if (tool !== 'bash' || exit === 0) return 'ok';
  if (exit === undefined) return 'unknown';
  return exit === null && textOf(output)?.includes(ABORTED_COMMAND) ? 'declined' : 'failed';
}

export function endingOf(error: unknown): TurnEnding {
  const { name, data } = fieldsOf(error);
  const { statusCode, message, responseBody } = fieldsOf(data);
  if (name === 'MessageAbortedError') return INTERRUPTED;
  return API_ERRORS.has(name)
    ? endingOfApiError(statusCode, name, message, responseBody)
    : AGENT_ERROR;
}

export function outputOfResult(result: unknown): CallOutput {
  const { metadata, output } = fieldsOf(result);
  const { exit } = fieldsOf(metadata);
  const text = textOf(output);
  return typeof exit === 'number' ? { text, exitCode: exit } : { text, isUnfinished: true };
}
