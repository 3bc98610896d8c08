import type { Channel, Outcome } from '@tidepet/core';
import type { Source, SourceReader, Work, WorkSink } from '@tidepet/runtime';
import {
  endingOfApiError,
  epochMsOf,
  fieldsOf,
  idOf,
  reportMoment,
  setOf,
  SUCCEEDED,
  textOf,
  toolNames,
  toolWork,
  Turn,
  TurnFacts,
  type Fields,
} from '../kit/index.js';
import { execClues } from './clues.js';
import { KILLED_CODES, spawnedIdsOf } from './items.js';
import { outcomeOfStatus, outputOfItem } from './outputs.js';
import { CODEX_TOOL_TABLE } from './tools.js';
import { ExecUsage } from './usage.js';

const TYPES = setOf(`thread.started turn.started turn.completed turn.failed item.started
  item.updated item.completed`);

const CHANNEL_OF_ITEM = new Map<unknown, Channel>([
  ['reasoning', 'reasoning'],
  ['agent_message', 'communication'],
  ['todo_list', 'orchestration'],
]);
const RETRY = /^Reconnecting\b/;

function callOf(id: string | undefined, item: Fields): Work | undefined {
  switch (item.type) {
    case 'command_execution':
    case 'web_search':
      return toolWork(id, item.type, item.command ?? item.query);
    case 'file_change':
      // Only the paths are given, and many edits of one file are no loop.
      return { ...toolWork(id, item.type), isContinuation: true };
    case 'mcp_tool_call':
      return toolWork(id, `mcp__${textOf(item.server)}__${textOf(item.tool)}`, item.arguments);
    case 'collab_tool_call':
      return { ...toolWork(id, item.tool), channel: 'agent', isContinuation: true };
  }
  return undefined;
}

class ExecReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #turn: Turn;
  readonly #usage: ExecUsage;
  readonly #facts: TurnFacts;
  /** Item ids begin again in each run, and a file may hold several. */
  #turnCount = 0;
  #isAfterError = false;
  #isTurnOver = false;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#turn = new Turn(sink);
    this.#usage = new ExecUsage(sink);
    this.#facts = new TurnFacts(sink);
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    const { type } = line;
    if (!TYPES.has(type) && type !== 'error') return false;
    const atMs = epochMsOf(line.timestamp);
    this.#usage.read(line, atMs);
    const followsError = this.#isAfterError;
    this.#isAfterError = type === 'error' && !RETRY.test(textOf(line.message) ?? '');
    if (String(type).startsWith('item.')) return this.#readItem(type, fieldsOf(line.item), atMs);
    if (type === 'error') {
      if (this.#isAfterError) this.#turn.note('error', atMs);
      else this.#facts.retry(atMs);
      return true;
    }
    this.#turn.end(atMs);
    this.#isTurnOver = type === 'turn.completed' || type === 'turn.failed';
    // A command that was left running may complete after its turn has.
    if (type === 'thread.started' || type === 'turn.started') this.#turnCount++;
    if (type === 'turn.started') {
      this.#turn.begin(atMs);
      this.#facts.begin(atMs);
      // A command that a rule denies is not printed at all.
      this.#sink.note('no-declines');
    }
    if (type === 'turn.failed' && !followsError) reportMoment(this.#sink, 'error', atMs);
    if (this.#isTurnOver)
      this.#facts.end(
        type === 'turn.failed' ? endingOfApiError(fieldsOf(line.error).message) : SUCCEEDED,
        atMs,
      );
    return true;
  }

  /** Codex closes the commands that a turn leaves running, with no exit code or by killing them. */
  #outcomeOf(item: Fields): Outcome {
    const outcome = outcomeOfStatus(item);
    if (this.#isTurnOver && KILLED_CODES.has(item.exit_code)) return 'unknown';
    return outcome === 'ok' && item.exit_code === null ? 'unknown' : outcome;
  }

  #readItem(stage: unknown, item: Fields, atMs: number | undefined): boolean {
    // Codex prints its warnings, such as one about a setting, as items of this type.
    if (item.type === 'error') return true;
    const itemId = idOf(item.id);
    const work = callOf(itemId && `${this.#turnCount} ${itemId}`, item);
    const call = work && { ...work, isIdMade: true };
    const channel = CHANNEL_OF_ITEM.get(item.type);
    if (channel !== undefined) {
      if (stage === 'item.completed' || item.type === 'todo_list') this.#turn.note(channel, atMs);
    } else if (call === undefined) {
      return false;
    } else if (stage === 'item.completed') {
      this.#sink.output(call.id ?? '', outputOfItem(item));
      this.#turn.wholeCall(call, this.#outcomeOf(item), atMs);
      for (const agentId of spawnedIdsOf(item)) {
        reportMoment(this.#sink, 'agent', atMs, agentId);
        this.#sink.note('no-subagent-calls');
      }
    } else if (stage === 'item.started' && itemId !== undefined) {
      this.#turn.startCall(call, atMs);
    }
    return true;
  }
}

export const codexExecJson: Source = {
  name: 'codex-exec-json',
  command: 'codex exec --json',
  route: 'stream',
  clues: execClues,
  toolAliases: {
    command_execution: 'exec_command',
    file_change: 'apply_patch',
    wait: 'wait_agent',
  },
  builtInTools: toolNames(CODEX_TOOL_TABLE),
  recognises: (record) => TYPES.has(fieldsOf(record).type),
  createReader: (sink) => new ExecReader(sink),
};
