import type { Memory, MemoryTable, Work } from '@tidepet/plugin-api';
import type { OtlpLog } from '../otlp/items.js';

/** Codex logs this as it takes up a call. It has the call's id and thread, but no tool. */
export const CALL_PROBE = 'codex.guardian_probe_comparison';
const INSIDE_SCRIPT = 'enclosing_item';

/** What a log record says of a call, apart from its outcome. */
export interface LoggedCall {
  readonly work: Work;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

interface Probe {
  readonly call: LoggedCall;
  readonly threadId: string;
  readonly isInsideScript: boolean;
  readonly isPassedOver: boolean;
}

/**
 * When a person presses Esc at a request for permission, Codex logs neither a decision nor a
 * result. All that shows the call is its probe, and that the next turn began without its end.
 */
export class UnansweredCalls {
  readonly #memory: Memory;
  /** By the call's id. */
  readonly #probes: MemoryTable<Probe>;

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#probes = memory.table('probes');
  }

  begin({ attributes }: OtlpLog, call: LoggedCall): void {
    const threadId = this.#hashed(attributes.thread_id);
    const isInsideScript = attributes.scope === INSIDE_SCRIPT;
    // A script that calls a tool is not a call itself.
    if (isInsideScript) this.#take((other) => other.threadId === threadId && !other.isInsideScript);
    this.#probes.set(call.work.id ?? '', { call, threadId, isInsideScript, isPassedOver: false });
  }

  /** The call has a decision or a result, which tells of it. */
  answer(callId = ''): void {
    this.#probes.delete(callId);
  }

  /** A prompt alone proves nothing, since a person may type while a call runs. */
  sawPrompt(givenId: unknown): void {
    const threadId = this.#hashed(givenId);
    for (const probe of this.#probes.values()) {
      if (probe.threadId !== threadId) continue;
      this.#probes.set(probe.call.work.id ?? '', { ...probe, isPassedOver: true });
    }
  }

  /** The calls that a thread has left behind, now that it asks the model again. */
  takeRefused(givenId: unknown): LoggedCall[] {
    const threadId = this.#hashed(givenId);
    return this.#take((probe) => probe.threadId === threadId && probe.isPassedOver);
  }

  takeAll(): LoggedCall[] {
    return this.#take(() => true);
  }

  #hashed(threadId: unknown): string {
    return this.#memory.hashed({ id: String(threadId) }).id;
  }

  #take(isTaken: (probe: Probe) => boolean): LoggedCall[] {
    const taken = [...this.#probes.values()].filter(isTaken).map(({ call }) => call);
    for (const { work } of taken) this.answer(work.id);
    return taken;
  }
}
