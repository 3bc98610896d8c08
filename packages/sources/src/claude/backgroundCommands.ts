import type { Outcome } from '@tidepet/core';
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
  readonly agentId: string | undefined;
  readonly startMs: number | undefined;
}

export function isTaskNotice(text: string): boolean {
  return text.trimStart().startsWith('<task-notification>');
}

function workOf(taskId: string, { agentId }: Command): Work {
  return { id: `task ${taskId}`, channel: 'code', agentId, isBackground: true };
}

/**
 * Commands that run on after the call that launched them has returned. Each is work, but no second
 * call. In a file, one whose end is never told is left out, since its length would be a guess.
 */
export class BackgroundCommands {
  readonly #sink: WorkSink;
  readonly #running = new Map<string, Command>();

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  /** Any call's output: it may launch a command, poll one or stop one. */
  readOutput(output: Fields, atMs: number | undefined, agentId?: string): void {
    const launchedId = textOf(output.backgroundTaskId);
    if (launchedId !== undefined) return this.#start(launchedId, { agentId, startMs: atMs });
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
    const command = this.#running.get(taskId);
    if (command === undefined) return;
    this.#running.delete(taskId);
    this.#sink.whole(workOf(taskId, command), { outcome, startMs: command.startMs, endMs: atMs });
  }

  stopAll(atMs: number | undefined): void {
    for (const taskId of [...this.#running.keys()]) this.setStatus(taskId, 'stopped', atMs);
  }

  #start(taskId: string, command: Command): void {
    if (this.#running.size >= MAX_OPEN_SPANS) this.#running.clear();
    this.#running.set(taskId, command);
    if (this.#sink.isLive) this.#sink.start(workOf(taskId, command), command.startMs);
  }
}
