import type { Outcome } from '@tidepet/core';
import { MAX_OPEN_SPANS, type Work, type WorkSink } from '@tidepet/runtime';
import { MAIN_AGENT, type Turns } from '../turns.js';
import { isSameJson } from '../values.js';

export interface OpenCall {
  readonly id: string;
  readonly work: Work;
  readonly agentId: string;
  readonly startMs: number | undefined;
  /** Set while a person is asked about it. */
  waitId?: string;
  /** When its agent next began a call. */
  overtakenAtMs?: number | undefined;
}

export interface CallEnd {
  readonly outcome: Outcome;
  /** How long it ran, by the agent's own clock. */
  readonly ranMs?: number | undefined;
}

/** Tests for the call that an event is about, the strictest first. */
export type CallTests = readonly ((work: Work) => boolean)[];

/** For an event that has no call id. A hook of the user's may have rewritten the input. */
export function byToolAndInput({ toolName, details, agentId }: Work): CallTests {
  const isSameTool = (work: Work): boolean => {
    return work.toolName === toolName && work.agentId === agentId;
  };
  return [(work) => isSameTool(work) && isSameJson(work.details, details), isSameTool];
}

function firstMatch(calls: readonly OpenCall[], tests: CallTests): OpenCall | undefined {
  return tests.map((test) => calls.find(({ work }) => test(work))).find(Boolean);
}

/** A session's open calls, and the waits for permission to run them. No event marks the answer. */
export class HookCalls {
  readonly #sink: WorkSink;
  readonly #turns: Turns;
  #calls: OpenCall[] = [];

  constructor(sink: WorkSink, turns: Turns) {
    this.#sink = sink;
    this.#turns = turns;
  }

  get isWaiting(): boolean {
    return this.#calls.some(({ waitId, work }) => waitId !== undefined || work.isWaiting);
  }

  find(work: Work): OpenCall | undefined {
    if (work.id !== undefined) return this.#calls.find(({ id }) => id === work.id);
    // Of two that are alike, the earlier may have been denied, and will then never end.
    return firstMatch(this.#calls.toReversed(), byToolAndInput(work));
  }

  openOf(agentId: string): OpenCall[] {
    return this.#calls.filter((call) => call.agentId === agentId);
  }

  start(work: Work, atMs: number | undefined): void {
    if (work.id !== undefined && this.find(work)) return;
    const { agentId = MAIN_AGENT } = work;
    for (const call of this.openOf(agentId)) call.overtakenAtMs ??= atMs;
    if (this.#calls.length >= MAX_OPEN_SPANS) this.#calls.shift();
    const id = this.#turns.of(agentId).startCall(work, atMs);
    this.#calls.push({ id, work, agentId, startMs: atMs });
  }

  /** Returns false if no open call is the one that is asked about. */
  ask(tests: CallTests, atMs: number | undefined): boolean {
    const unasked = this.#calls.filter(({ waitId }) => waitId === undefined).reverse();
    const call = firstMatch(unasked, tests);
    if (call === undefined) return false;
    if (call.work.isWaiting) return true;
    this.#sink.pause?.(call.id);
    const wait = { channel: 'human', isWaiting: true, agentId: call.agentId } as const;
    call.waitId = this.#sink.start({ ...wait, id: `wait ${call.id}` }, atMs);
    return true;
  }

  end(call: OpenCall, { outcome, ranMs }: CallEnd, atMs: number | undefined): void {
    const startMs = atMs === undefined || ranMs === undefined ? undefined : atMs - ranMs;
    this.forget(call);
    if (call.waitId !== undefined) {
      this.#sink.end(call.waitId, 'ok', startMs ?? atMs);
      if (ranMs === undefined) this.#sink.note?.('no-answer-times');
    }
    this.#turns.of(call.agentId).endCall(call.id, outcome, atMs, startMs);
  }

  forget(call: OpenCall): void {
    this.#calls = this.#calls.filter((open) => open !== call);
  }
}
