import type { MemoryTable, TurnEnding, WorkSink } from '@tidepet/plugin-api';
import { CUT_OFF, isCutOff } from '../kit/apiErrors.js';
import { AGENT_ERROR, API_ERROR, SUCCEEDED, TurnFacts, UNTOLD } from '../kit/turnFacts.js';
import type { ItemReader } from './convention.js';
import { isAgentSpan, meaningOf } from './genAiSpans.js';
import type { OtlpItem, OtlpSpan } from './items.js';

/** Only the AI SDK gives a root the reason why its last reply ended. */
function endingOf(finishReason: unknown): TurnEnding {
  if (finishReason === undefined || finishReason === 'stop') return SUCCEEDED;
  if (finishReason === 'error') return API_ERROR;
  return isCutOff(finishReason) ? CUT_OFF : UNTOLD;
}

/** A turn is a trace whose root is the span of an agent or a workflow. */
export class GenAiTurns implements ItemReader {
  readonly #facts: TurnFacts;
  /** An exporter may send a batch twice. */
  readonly #seenIds: MemoryTable<true>;
  /** The last root handed calls back to its caller, to run or approve. The next goes on from them. */
  readonly #last: { hasCallsLeft?: boolean };

  constructor(sink: WorkSink) {
    this.#seenIds = sink.memory.table('seen-roots', 4096);
    this.#last = sink.memory.keep('last-root', {});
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
    if (this.#last.hasCallsLeft) this.#facts.resume(startMs);
    else this.#facts.begin(startMs);
    const finishReason = root.attributes['ai.response.finishReason'];
    this.#last.hasCallsLeft = finishReason === 'tool-calls';
    this.#facts.end(outcome === 'failed' ? AGENT_ERROR : endingOf(finishReason), endMs);
  }
}
