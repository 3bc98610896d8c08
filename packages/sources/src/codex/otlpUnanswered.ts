import type { OtlpLog } from '../otlp/items.js';

/** Codex logs this as it takes up a call. It has the call's id and thread, but no tool. */
export const CALL_PROBE = 'codex.guardian_probe_comparison';
const INSIDE_SCRIPT = 'enclosing_item';

/**
 * When a person presses Esc at a request for permission, Codex logs neither a decision nor a
 * result. All that shows the call is its probe, and that the next turn began without its end.
 */
export class UnansweredCalls {
  /** By the call's id. */
  readonly #probes = new Map<unknown, { readonly probe: OtlpLog; isPassedOver: boolean }>();

  begin(probe: OtlpLog): void {
    const { call_id: id, thread_id: threadId, scope } = probe.attributes;
    // A script that calls a tool is not a call itself.
    if (scope === INSIDE_SCRIPT) this.#take((other) => other.attributes.scope !== scope, threadId);
    this.#probes.set(id, { probe, isPassedOver: false });
  }

  /** The call has a decision or a result, which tells of it. */
  answer(callId: unknown): void {
    this.#probes.delete(callId);
  }

  /** A prompt alone proves nothing, since a person may type while a call runs. */
  sawPrompt(threadId: unknown): void {
    for (const entry of this.#probes.values()) {
      if (entry.probe.attributes.thread_id === threadId) entry.isPassedOver = true;
    }
  }

  /** The probes of the calls that a thread has left behind, now that it asks the model again. */
  takeRefused(threadId: unknown): OtlpLog[] {
    return this.#take((_, isPassedOver) => isPassedOver, threadId);
  }

  takeAll(): OtlpLog[] {
    const probes = [...this.#probes.values()].map(({ probe }) => probe);
    this.#probes.clear();
    return probes;
  }

  #take(isTaken: (probe: OtlpLog, isPassedOver: boolean) => boolean, threadId: unknown): OtlpLog[] {
    const taken = [...this.#probes.values()]
      .filter(({ probe }) => probe.attributes.thread_id === threadId)
      .filter(({ probe, isPassedOver }) => isTaken(probe, isPassedOver))
      .map(({ probe }) => probe);
    for (const { attributes } of taken) this.#probes.delete(attributes.call_id);
    return taken;
  }
}
