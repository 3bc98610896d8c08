import type { RunRecord, Source } from '@tidepet/runtime';
import { fieldsOf, idOf, textOf } from '../shared/values.js';
import { CLAUDE_TOOLS, CODEX_TOOLS } from '../tools/knownTools.js';
import { HookReader, NOTIFY_TYPE } from './hookReader.js';

const ROLLOUT_PATH = /(?:^|[\\/])rollout-[^\\/]*$/;

function isHook(record: unknown): boolean {
  return typeof fieldsOf(record).hook_event_name === 'string';
}

/** The two agents' events differ only in Codex's turn id and the name of its transcript. */
function isFromCodex(record: unknown): boolean {
  const event = fieldsOf(record);
  if (!isHook(event)) return event.type === NOTIFY_TYPE;
  if (event.transcript_path === null) return true;
  if (ROLLOUT_PATH.test(textOf(event.transcript_path) ?? '')) return true;
  return 'turn_id' in event && event.hook_event_name !== 'MessageDisplay';
}

function splitRuns(record: unknown): RunRecord[] {
  const event = fieldsOf(record);
  const runId = idOf(event.session_id ?? event['thread-id']);
  return runId === undefined ? [] : [{ runId, record }];
}

const common = {
  builtInTools: [...CLAUDE_TOOLS, ...CODEX_TOOLS],
  createReader: (sink) => new HookReader(sink),
  splitRuns,
} satisfies Partial<Source>;

export const claudeHooks: Source = {
  ...common,
  name: 'claude-hooks',
  recognises: (record) => isHook(record) && !isFromCodex(record),
};

export const codexHooks: Source = { ...common, name: 'codex-hooks', recognises: isFromCodex };
