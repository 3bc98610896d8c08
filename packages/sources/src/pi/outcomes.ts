import type { Outcome } from '@tidepet/core';
import { firstTextOf, setOf, textOf, type Fields } from '../kit/index.js';
import { resultOfFailure } from '../otlp/modelRequests.js';

const ABORTED = /(?:^|\n)(?:Command|Operation) aborted$/;
const COMMAND_STATUS = /(?:^|\n)Command (?:exited with code|timed out after) .*$/;
/** How pi's own messages begin. What follows may quote a path or the call's arguments. */
const OWN_ERROR =
  /^(?:Validation failed|Tool \S+ not found|Working directory|Could not|Cannot read|Failed to|Path not found|Not a directory|Found \d+ occ|No changes made|edits\[|oldText|Offset |rg: |\[fd error|spawn |No bash|E[A-Z]+:)/;
/** Whole words, and not parts of a path. */
const REFUSAL =
  /(?:^|\s)(?:blocked|protected|not allowed|(?:denied|rejected|refused) by)[.:,]?(?:\s|$)/i;
/** A tool of an extension may fail in any words, so only these are taken for a refusal of one. */
const PLAIN_REFUSAL = /^(?:Tool execution was blocked|Blocked by (?:the )?user)/;
const FILE_TOOLS = setOf('read write edit grep find ls');
const PASSING_FAULT =
  /overloaded|rate.?limit|\b(?:429|5\d\d)\b|network|connect|socket|fetch failed|time.?d? ?out|terminated/i;

/**
 * pi has no permissions. An extension blocks a call with a reason in its own words, which is all that
 * the result holds. A command that ran always ends with its status, so one with none was blocked.
 */
export function outcomeOf({ toolName, isError }: Fields, content: unknown): Outcome {
  if (isError !== true) return 'ok';
  const text = firstTextOf(content);
  if (ABORTED.test(text)) return 'declined';
  if (text === '' || COMMAND_STATUS.test(text) || OWN_ERROR.test(text)) return 'failed';
  const wording = FILE_TOOLS.has(toolName) ? REFUSAL : PLAIN_REFUSAL;
  return toolName === 'bash' || wording.test(text) ? 'declined' : 'failed';
}

/** Whether pi will send a request again that failed with this message. */
export function isRetried(errorMessage: unknown): boolean {
  const text = textOf(errorMessage) ?? '';
  const status = /^\d{3}\b/.exec(text)?.[0];
  return status ? resultOfFailure(status) === 'retriable' : PASSING_FAULT.test(text);
}
