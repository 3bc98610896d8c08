import type { Outcome } from '@tidepet/core';
import type { MemoryTable } from '@tidepet/plugin-api';
import { MAX_OPEN_SPANS, type Work, type WorkSink } from '@tidepet/runtime';
import { fieldsOf, textOf, type Fields } from '../kit/index.js';

const NOTICE = /<task-id>([^<]+)<\/task-id>(?:(?!<task-id>)[^]){0,2000}?<status>(\w+)<\/status>/g;
const OUTCOMES_BY_STATUS = new Map<unknown, Outcome>([
  ['completed', 'ok'],
  ['failed', 'failed'],
  ['killed', 'unknown'],
  ['stopped', 'unknown'],
]);

interface Command {
  readonly id: string;
  readonly agentId: string | undefined;
  readonly startMs: number | undefined;
}

export function isTaskNotice(text: string): boolean {
  return text.trimStart().startsWith('<task-notification>');
}

function workOf({ id, agentId }: Command): Work {
  return { id, channel: 'code', agentId, isBackground: true };
}

/**
 * Commands that run on after the call that launched them has returned. Each is work, but no second
 * call. In a file, one whose end is never told is left out, since its length would be a guess.
 */
export class BackgroundCommands {
  readonly #sink: WorkSink;
  readonly #running: MemoryTable<Command>;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#running = sink.memory.table('commands', MAX_OPEN_SPANS);
  }

  /** Any call's output: it may launch a command, poll one or stop one. */
  readOutput(output: Fields, atMs: number | undefined, agentId?: string): void {
    const launchedId = textOf(output.backgroundTaskId);
    if (launchedId !== undefined)
      return this.#start({ id: `task ${launchedId}`, agentId, startMs: atMs });
    const task = fieldsOf(output.task ?? output);
    const isStop = typeof task.message === 'string' && task.status === undefined;
    const taskId = task.task_id ?? task.shellId ?? task.shell_id;
    this.setStatus(taskId, isStop ? 'stopped' : task.status, atMs);
  }

  /** The text with which Claude Code tells its model that tasks are over. */
  readNotice(text: string, atMs: number | undefined): void {
    if (!isTaskNotice(text)) return;
    for (const [, taskId, status] of text.matchAll(NOTICE)) this.setStatus(taskId, status, atMs);
  }

  setStatus(taskId: unknown, status: unknown, atMs: number | undefined): void {
    const outcome = OUTCOMES_BY_STATUS.get(status);
    if (typeof taskId !== 'string' || outcome === undefined) return;
    const command = this.#running.get(`task ${taskId}`);
    if (command !== undefined) this.#end(command, outcome, atMs);
  }

  stopAll(atMs: number | undefined): void {
    for (const command of [...this.#running.values()]) this.#end(command, 'unknown', atMs);
  }

  #start(command: Command): void {
    this.#running.set(command.id, command);
    if (this.#sink.isLive) this.#sink.start(workOf(command), command.startMs);
  }

  #end(command: Command, outcome: Outcome, endMs: number | undefined): void {
    this.#running.delete(command.id);
    this.#sink.whole(workOf(command), { outcome, startMs: command.startMs, endMs });
  }
}
