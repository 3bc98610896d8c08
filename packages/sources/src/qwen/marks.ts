import { textOf, type Fields } from '../kit/index.js';

const SESSION_PATH = /[\\/]projects[\\/][^\\/]+[\\/]chats[\\/][^\\/]+$/;
const HELPER = /(?:^|#)managed-(?:auto-memory|skill)-/;
const MAIN_PROMPT_ID = /#{8}\d+$/;

/** The id of a prompt that the main agent was given, and not a subagent or a side request. */
export function isMainPromptId(promptId: unknown): boolean {
  return MAIN_PROMPT_ID.test(textOf(promptId) ?? '');
}

/** Qwen Code's own agents, which keep its memory and skills, by their id or that of their prompt. */
export function isHelper(id: unknown): boolean {
  return HELPER.test(textOf(id) ?? '');
}

export function isQwenHook(event: Fields): boolean {
  if (typeof event.hook_event_name !== 'string') return false;
  return SESSION_PATH.test(textOf(event.transcript_path) ?? '') || isMainPromptId(event.prompt_id);
}
