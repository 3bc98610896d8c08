import type { Outcome } from '@tidepet/core';
import { isRefusedCommand } from '../kit/index.js';

/** These match only at the start, so that output which quotes them is still a failure. */
const REFUSAL =
  /^(?:This "[^"]*" invocation was denied|Qwen Code requires permission|Tool "[^"]*" is denied|\[Operation Cancelled\])/;
const EXIT_CODE = /^Exit Code: /m;

/** A session file, a hook and a log record give a call the same status and type of error. */
export function outcomeOfStatus(status: unknown, errorType: unknown): Outcome {
  if (status === 'cancelled' || errorType === 'execution_denied') return 'declined';
  if (status === 'error') return 'failed';
  return status === 'success' ? 'ok' : 'unknown';
}

/** A command with no exit code never ran, and words that are new to us do not say why. */
export function isInDoubt(text: string, toolName: unknown): boolean {
  return toolName === 'run_shell_command' && !REFUSAL.test(text) && !EXIT_CODE.test(text);
}

/** For a route that has only the text that the model is sent. */
export function outcomeOfError(text: string, toolName: unknown): Outcome {
  const isCommand = toolName === 'run_shell_command';
  const isRefused = isCommand && isRefusedCommand(text, { mayOmitExitCode: true });
  return REFUSAL.test(text) || isRefused ? 'declined' : 'failed';
}
