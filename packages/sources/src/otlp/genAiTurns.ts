import type { WorkSink, MemoryTable } from '@tidepet/plugin-api';
import { AGENT_ERROR, SUCCEEDED, TurnFacts } from '../kit/turnFacts.js';
import type { ItemReader } from './convention.js';
import { isAgentSpan, meaningOf } from './genAiSpans.js';
import type { OtlpItem, OtlpSpan } from './items.js';

/** A turn is a trace whose root is the span of an agent or a workflow. */
export class GenAiTurns implements ItemReader {
  readonly #facts: TurnFacts;
  /** An exporter may send a batch twice. */
  readonly #seenIds: MemoryTable<true>;

  constructor(sink: WorkSink) {
    this.#seenIds = sink.memory.table('seen-roots', 4096);
    this.#facts = new TurnFacts(sink);
  }

  read(items: readonly OtlpItem[]): void {
    for (const item of items) if (item.signal === 'traces' && item.isRoot) this.#readRoot(item);
  }

  #readRoot(root: OtlpSpan): void {
    const { id, work, outcome, startMs, endMs } = meaningOf(root);
    const isTurn = work.channel === 'agent' || work.channel === 'orchestration';
    if (!isTurn || work.toolName !== undefined || !isAgentSpan(root)) return;
    if (this.#seenIds.get(id)) return;
    this.#seenIds.set(id, true);
    this.#facts.begin(startMs);
    this.#facts.end(outcome === 'failed' ? AGENT_ERROR : SUCCEEDED, endMs);
  }
}
