import type { Outcome } from '@tidepet/core';
import type { WorkSink } from '@tidepet/plugin-api';
import {
  fieldsOf,
  InterruptedCalls,
  RecentMap,
  textOf,
  type Fields,
  type Turn,
} from '../kit/index.js';
import { copilotCall, outcomeOfError, outcomeOfSuccess } from './calls.js';

interface OpenCall {
  readonly turn: Turn;
  readonly agentId: string;
  readonly toolName: unknown;
  /** Set while a person is asked about it. */
  waitId?: string | undefined;
  /** When it was requested or, if a person was asked, answered. */
  startMs: number | undefined;
  isRefused?: boolean;
}

/** The calls in Copilot CLI's events. Each starts before a person is asked whether it may run. */
export class EventCalls {
  readonly interrupted: InterruptedCalls;
  readonly #sink: WorkSink;
  readonly #calls = new RecentMap<OpenCall>(256);

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.interrupted = new InterruptedCalls(sink);
  }

  start(data: Fields, turn: Turn, agentId: string, atMs: number | undefined): void {
    const { toolCallId, toolName, mcpServerName } = data;
    const work = copilotCall(toolCallId, toolName, data.arguments);
    const id = turn.startCall({ ...work, isMcp: mcpServerName !== undefined }, atMs);
    this.#calls.set(id, { turn, agentId, toolName, startMs: atMs });
  }

  ask(data: Fields, atMs: number | undefined): void {
    const id = textOf(fieldsOf(data.permissionRequest).toolCallId) ?? '';
    const call = this.#calls.get(id);
    if (call === undefined || call.waitId !== undefined || data.resolvedByHook === true) return;
    this.#sink.pause(id);
    const wait = { channel: 'human', isWaiting: true, agentId: call.agentId } as const;
    call.waitId = this.#sink.start({ ...wait, id: `wait ${textOf(data.requestId) ?? id}` }, atMs);
  }

  answer(data: Fields, atMs: number | undefined): void {
    const id = textOf(data.toolCallId) ?? '';
    const call = this.#calls.get(id);
    if (call === undefined) return;
    this.#endWait(id, atMs);
    call.isRefused = !textOf(fieldsOf(data.result).kind)?.startsWith('approved');
    if (!call.isRefused) this.#sink.resume(id, atMs);
  }

  complete(data: Fields, turn: Turn, atMs: number | undefined): void {
    const id = textOf(data.toolCallId) ?? '';
    const { exitCode } = fieldsOf(data.shellExecution);
    const outcome =
      data.success === true
        ? outcomeOfSuccess(this.#calls.get(id)?.toolName, exitCode, fieldsOf(data.result).content)
        : outcomeOfError(fieldsOf(data.error).code);
    if (data.success === true)
      this.#sink.output(id, { text: textOf(fieldsOf(data.result).content) });
    this.#end(id, turn, outcome, atMs);
  }

  /** Esc or a signal has stopped the turn, and no event will end its calls. */
  abort(atMs: number | undefined): void {
    for (const [id, { turn, waitId, isRefused, startMs }] of [...this.#calls]) {
      if (isRefused || waitId !== undefined) this.#end(id, turn, 'declined', atMs);
      else this.interrupted.hold([{ id, startMs }], atMs);
    }
    this.#calls.clear();
  }

  #end(id: string, turn: Turn, outcome: Outcome, atMs: number | undefined): void {
    this.#endWait(id, atMs);
    turn.endCall(id, outcome, atMs, this.#calls.get(id)?.startMs);
    this.#calls.delete(id);
  }

  #endWait(id: string, atMs: number | undefined): void {
    const call = this.#calls.get(id);
    if (call?.waitId === undefined) return;
    this.#sink.end(call.waitId, 'ok', atMs);
    call.waitId = undefined;
    call.startMs = atMs;
  }
}
