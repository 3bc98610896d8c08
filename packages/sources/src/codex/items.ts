import type { Outcome } from '@tidepet/core';
import type { CallOutput, Work } from '@tidepet/plugin-api';
import { fieldsOf, idOf, itemsOf, setOf, textOf, toolWork, type Fields } from '../kit/index.js';
import { outcomeOfStatus, outputOfItem } from './outputs.js';

/** Codex reads and searches files through the shell, and says so when it has parsed a command. */
const FILE_COMMANDS = setOf('read search list_files');
/** What a command exits with when Codex ends it: SIGINT, SIGKILL, SIGTERM, or no code at all. */
export const KILLED_CODES = new Set<unknown>([130, 137, 143, -1]);

/** Codex's own account of a call that has run, which says more than the output that the model got. */
export interface FinishedCall {
  readonly work: Work;
  readonly outcome: Outcome;
  readonly wasKilled: boolean;
  readonly output: CallOutput | undefined;
  /** A shell command's own text. */
  readonly command: string | undefined;
  /** When it was ready to run, which is before any approval. */
  readonly readyMs: number | undefined;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

function commandOf({ command }: Fields): string | undefined {
  return textOf(command) ?? textOf(itemsOf(command).at(-1));
}

function commandWork(id: string | undefined, item: Fields): Work {
  const work = toolWork(id, 'exec_command', commandOf(item));
  const parts = itemsOf(item.parsed_cmd).map(fieldsOf);
  const isOnFiles = parts.length > 0 && parts.every((part) => FILE_COMMANDS.has(part.type));
  return isOnFiles ? { ...work, channel: 'filesystem' } : work;
}

/** Newer rollouts have an item for each call, and older ones an event. */
function workOf(item: Fields): Work | undefined {
  const id = idOf(item.call_id ?? item.id);
  switch (item.type) {
    case 'CommandExecution':
    case 'exec_command_end':
      return commandWork(id, item);
    case 'FileChange':
    case 'patch_apply_end':
      return toolWork(id, 'apply_patch', item.changes);
    case 'McpToolCall':
    case 'mcp_tool_call_end': {
      const call = fieldsOf(item.invocation ?? item);
      return toolWork(id, `mcp__${textOf(call.server)}__${textOf(call.tool)}`, call.arguments);
    }
    case 'CollabAgentToolCall':
    case 'DynamicToolCall':
      return toolWork(id, item.tool, item.arguments ?? item.prompt ?? id);
    case 'WebSearch':
      return toolWork(id, 'web_search', item.action ?? item.query);
    case 'Extension':
      return toolWork(id, item.kind === 'web.search' ? 'web_search' : item.kind, item.query ?? id);
    case 'ImageView':
      return toolWork(id, 'view_image', item.path);
  }
  return undefined;
}

function durationMsOf(item: Fields): number | undefined {
  const { secs, nanos } = fieldsOf(item.duration);
  if (typeof secs !== 'number') return undefined;
  return Math.round(secs * 1000 + (numberOf(nanos) ?? 0) / 1e6);
}

export function finishedCallOf(event: Fields, atMs: number | undefined): FinishedCall | undefined {
  const item = event.type === 'item_completed' ? fieldsOf(event.item) : event;
  const work = workOf(item);
  if (work === undefined) return undefined;
  const result = fieldsOf(item.result);
  const { isError } = fieldsOf(result.Ok ?? result);
  const outcome = outcomeOfStatus({ ...item, error: result.Err ?? item.error, isError });
  const endMs = numberOf(event.completed_at_ms) || atMs;
  const readyMs = numberOf(event.started_at_ms) || undefined;
  const ranMs = outcome === 'declined' ? 0 : durationMsOf(item);
  const startMs = ranMs === undefined || endMs === undefined ? readyMs : endMs - ranMs;
  const wasKilled = KILLED_CODES.has(item.exit_code);
  const output = outputOfItem(item);
  return { work, outcome, wasKilled, output, command: commandOf(item), readyMs, startMs, endMs };
}

/** The subagents that an item of a stream or of a rollout tells of. */
export function spawnedIdsOf(item: Fields): string[] {
  const ids = item.tool === 'spawn_agent' ? itemsOf(item.receiver_thread_ids) : [];
  const isStart = item.type === 'SubAgentActivity' && item.kind === 'started';
  return (isStart ? [item.agent_thread_id] : ids).flatMap((id) => idOf(id) ?? []);
}

/** Codex kills the commands that outlive their turn, which is no failure of theirs. */
export function lateOutcome({ outcome, wasKilled }: FinishedCall): Outcome {
  return wasKilled ? 'unknown' : outcome;
}
