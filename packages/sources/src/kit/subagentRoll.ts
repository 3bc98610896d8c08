import type { WorkSink } from '@tidepet/plugin-api';
import { reportMoment } from './moments.js';

/** The subagents that a saved session tells of, and those whose own files were read. */
export class SubagentRoll {
  readonly #sink: WorkSink;
  readonly #startedIds = new Set<string>();
  readonly #readIds = new Set<string>();

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  /** Makes it count, even if its file is missing. */
  started(agentId: string, atMs: number | undefined): void {
    reportMoment(this.#sink, 'agent', atMs, agentId);
    // Live, its file has a reader of its own.
    if (!this.#sink.isLive) this.#startedIds.add(agentId);
  }

  read(agentId: string): void {
    this.#readIds.add(agentId);
  }

  finish(): void {
    const isComplete = [...this.#startedIds].every((id) => this.#readIds.has(id));
    if (!isComplete) this.#sink.note('missing-subagent-files');
  }
}
