import type { Outcome } from '@tidepet/core';
import type { Work } from '@tidepet/runtime';
import { fieldsOf, firstTextOf, idOf, toolWork, type Fields } from '../kit/index.js';

/** These match only at the start, so that output which quotes them is still a failure. */
const USER_REFUSAL = /^(?:Error: )?(?:The user doesn['’]t want to|User rejected)/;
const RULE_REFUSAL =
  /^(?:Error: )?(?:Permission (?:to use|for this) [^]{0,2000}?denied|Claude requested permissions|This (?:Bash )?command (?:requires|contains multiple operations))/;
const INTERRUPTION = /^\[(?:Request|Tool execution) (?:was )?(?:interrupted|cancelled)/;

/** The model words a command's description anew each time, which would hide a repeat. */
export function claudeCall(id: unknown, name: unknown, input: unknown): Work {
  const isCommand = name === 'Bash' || name === 'PowerShell';
  const details = isCommand ? { ...fieldsOf(input), description: undefined } : input;
  return toolWork(idOf(id), name, details);
}

export function isInterruption(content: unknown): boolean {
  return INTERRUPTION.test(firstTextOf(content));
}

export function isUserRefusal(result: Fields): boolean {
  return result.is_error === true && USER_REFUSAL.test(firstTextOf(result.content));
}

export function outcomeOfResult(result: Fields): Outcome {
  if (result.is_error !== true) return 'ok';
  const text = firstTextOf(result.content);
  const isDeclined = [USER_REFUSAL, RULE_REFUSAL, INTERRUPTION].some((rule) => rule.test(text));
  return isDeclined ? 'declined' : 'failed';
}
