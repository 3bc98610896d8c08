import type { Outcome } from '@tidepet/core';
import { isRefusedCommand } from '../kit/index.js';

export const SHELL_TOOL = 'run_shell_command';

/** The lines that follow a command's own output. The process group is always the last of them. */
const TRAILER =
  /(?:^Exit Code: (.*)\n)?(?:^Signal: (.*)\n)?(?:^Background PIDs: .*\n)?^Process Group PGID: /gm;
const BARE_EXIT_CODE = /\nExit Code: (-?\d+)\s*(?:<\/untrusted_context>\s*)?$/;
const TRAILER_UNITS = 4096;
const WRAPPER = /^<untrusted_context>\n/;
const OUTCOME_OF_START: readonly (readonly [string, Outcome])[] = [
  ['Command was cancelled by user', 'declined'],
  ['Command was automatically cancelled', 'failed'],
  ['Command moved to background', 'unknown'],
];
const REFUSAL =
  /^(?:Tool execution (?:for "[^"]*" )?(?:denied|blocked|requires user confirmation)|\[Operation Cancelled\])/;

/** Gemini CLI calls every command that ran a success. Only the text for the model says otherwise. */
export function outcomeOfShellOutput(text: string): Outcome {
  const body = text.replace(WRAPPER, '');
  const known = OUTCOME_OF_START.find(([start]) => body.startsWith(start));
  if (known !== undefined) return known[1];
  const tail = body.slice(-TRAILER_UNITS);
  const trailer = [...tail.matchAll(TRAILER)].at(-1) ?? BARE_EXIT_CODE.exec(tail);
  const [, exitCode, signal] = trailer ?? [];
  if (Number(signal) > 0 || signal?.startsWith('SIG')) return 'unknown';
  return Number(exitCode) ? 'failed' : 'ok';
}

export function outcomeOfError(text: string, isCommand: boolean): Outcome {
  return REFUSAL.test(text) || (isCommand && isRefusedCommand(text)) ? 'declined' : 'failed';
}
