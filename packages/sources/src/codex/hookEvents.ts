import { textOf, type Fields } from '../kit/index.js';

/** What the `notify` program is given at the end of a turn. */
export const NOTIFY_TYPE = 'agent-turn-complete';
const ROLLOUT_PATH = /(?:^|[\\/])rollout-[^\\/]*$/;

/** Its events differ from Claude Code's only in the turn id and the name of the transcript. */
export function isCodexHook(event: Fields): boolean {
  if (typeof event.hook_event_name !== 'string') return event.type === NOTIFY_TYPE;
  if (event.transcript_path === null) return true;
  if (ROLLOUT_PATH.test(textOf(event.transcript_path) ?? '')) return true;
  return 'turn_id' in event && event.hook_event_name !== 'MessageDisplay';
}
