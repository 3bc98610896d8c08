import type { Outcome } from '@tidepet/core';
import type { Work } from '@tidepet/plugin-api';
import { fieldsOf, setOf, textOf, toolWork } from '../kit/index.js';

const SHELLS = setOf('bash powershell');
const REFUSALS = setOf('denied rejected');
/** The line that Copilot CLI adds after a command's own output. */
const EXIT_LINE = /<[^<>\n]*exit code (-?\d+)>\s*$/;
const EXIT_LINE_UNITS = 256;

/** The model words a command's description anew each time, which would hide a repeat. */
export function copilotCall(id: unknown, name: unknown, args: unknown): Work {
  const details = SHELLS.has(name) ? { ...fieldsOf(args), description: undefined } : args;
  return toolWork(textOf(id), name, details);
}

/** `code` is the error's in an event, and `resultType` in a hook. */
export function outcomeOfError(code: unknown): Outcome {
  return REFUSALS.has(code) ? 'declined' : 'failed';
}

/** Every command that ran is a success to Copilot CLI. One that it left running has no exit code. */
export function outcomeOfSuccess(toolName: unknown, exitCode: unknown, output?: unknown): Outcome {
  if (exitCode === undefined && !SHELLS.has(toolName)) return 'ok';
  const code = exitCode ?? EXIT_LINE.exec(textOf(output)?.slice(-EXIT_LINE_UNITS) ?? '')?.[1];
  if (code === undefined) return 'unknown';
  return Number(code) === 0 ? 'ok' : 'failed';
}
