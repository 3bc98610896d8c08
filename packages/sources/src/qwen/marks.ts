import { fieldsOf, textOf, type Fields } from '../shared/values.js';

/** Qwen Code writes Claude Code's envelopes around other content. These tell the two apart. */

const SESSION_PATH = /[\\/]projects[\\/][^\\/]+[\\/]chats[\\/][^\\/]+$/;
const MAIN_PROMPT_ID = /#{8}\d+$/;

export function isQwenInit(line: Fields): boolean {
  return 'qwen_code_version' in line;
}

export function isQwenSessionLine(line: Fields): boolean {
  return 'systemPayload' in line || 'parts' in fieldsOf(line.message);
}

export function isFromQwen(record: unknown): boolean {
  return isQwenInit(fieldsOf(record)) || isQwenSessionLine(fieldsOf(record));
}

/** The id of a prompt that the main agent was given, and not a subagent or a side request. */
export function isMainPromptId(promptId: unknown): boolean {
  return MAIN_PROMPT_ID.test(textOf(promptId) ?? '');
}

export function isQwenHook(event: Fields): boolean {
  if (typeof event.hook_event_name !== 'string') return false;
  return SESSION_PATH.test(textOf(event.transcript_path) ?? '') || isMainPromptId(event.prompt_id);
}
