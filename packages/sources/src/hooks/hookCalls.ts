import type { Outcome } from '@tidepet/core';
import { MAX_OPEN_SPANS, type Work, type WorkSink } from '@tidepet/runtime';

interface OpenCall {
  readonly id: string;
  readonly toolName: string | undefined;
  readonly agentId: string | undefined;
  readonly isWaiting: boolean;
  wasAsked: boolean;
}

interface Wait {
  readonly id: string;
  readonly agentId: string | undefined;
  readonly call: OpenCall | undefined;
}

/** A session's open calls, and its waits for permission, which name no call and have no end. */
export class HookCalls {
  readonly #sink: WorkSink;
  #calls: OpenCall[] = [];
  #waits: Wait[] = [];

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  get isWaiting(): boolean {
    return this.#waits.length > 0 || this.#calls.some((call) => call.isWaiting);
  }

  start(work: Work, atMs: number | undefined): void {
    const { toolName, agentId, isWaiting = false } = work;
    this.endWaits(atMs, (wait) => wait.agentId === agentId);
    const id = this.#sink.start(work, atMs);
    if (this.#calls.some((call) => call.id === id)) return;
    if (this.#calls.length >= MAX_OPEN_SPANS) this.#calls.shift();
    this.#calls.push({ id, toolName, agentId, isWaiting, wasAsked: false });
  }

  end(work: Work, outcome: Outcome, atMs: number | undefined): void {
    const call = this.#calls.find((open) => {
      return work.id === undefined ? isSameTool(open, work) : open.id === work.id;
    });
    this.#calls = this.#calls.filter((open) => open !== call);
    this.endWaits(atMs, (wait) => wait.call === undefined || wait.call === call);
    this.#sink.whole({ ...work, id: call?.id ?? work.id }, { outcome, endMs: atMs });
  }

  /** With no tool name, it is a wait that belongs to no call. */
  ask(work: Pick<Work, 'toolName' | 'agentId'>, atMs: number | undefined): void {
    const call = this.#calls.findLast((open) => !open.wasAsked && isSameTool(open, work));
    if (call !== undefined) call.wasAsked = true;
    if (call?.isWaiting || (call === undefined && this.isWaiting)) return;
    const { agentId } = work;
    const id = this.#sink.start({ channel: 'human', isWaiting: true, agentId }, atMs);
    this.#waits.push({ id, agentId, call });
  }

  endWaits(atMs: number | undefined, isOver: (wait: Wait) => boolean): void {
    for (const wait of this.#waits.filter(isOver)) this.#sink.end(wait.id, 'ok', atMs);
    this.#waits = this.#waits.filter((wait) => !isOver(wait));
  }

  /** Ends one agent's work, or everyone's. A call that was asked about and never ran was declined. */
  endTurn(atMs: number | undefined, agentId?: string): void {
    const isOver = (open: OpenCall | Wait): boolean => {
      return agentId === undefined || open.agentId === agentId;
    };
    this.endWaits(atMs, isOver);
    for (const call of this.#calls.filter(isOver)) {
      if (call.wasAsked) this.#sink.end(call.id, 'declined', atMs);
    }
    this.#calls = this.#calls.filter((call) => !isOver(call));
    this.#sink.endOpen(atMs, agentId);
  }
}

function isSameTool(call: OpenCall, work: Pick<Work, 'toolName' | 'agentId'>): boolean {
  return call.toolName === work.toolName && call.agentId === work.agentId;
}
