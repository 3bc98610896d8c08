import { setOf, textOf, type Fields } from '../kit/index.js';

/** `PreCompress` comes before every request, and so is no sign of a compaction. */
export const QUIET_EVENTS = setOf('BeforeModel AfterModel BeforeToolSelection PreCompress');
const WORK_EVENTS = setOf('BeforeAgent AfterAgent BeforeTool AfterTool');
const SESSION_PATH = /[\\/]chats[\\/]session-[^\\/]*$/;
export const PERMISSION_NOTICE = 'ToolPermission';

export function isGeminiHook(event: Fields): boolean {
  const { hook_event_name: name, transcript_path: path } = event;
  if (typeof name !== 'string') return false;
  if (WORK_EVENTS.has(name) || QUIET_EVENTS.has(name)) return true;
  if (event.notification_type === PERMISSION_NOTICE) return true;
  // The path is empty until the session's file is made.
  return SESSION_PATH.test(textOf(path) ?? '') || (path === '' && 'timestamp' in event);
}
