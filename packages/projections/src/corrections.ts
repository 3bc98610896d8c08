import type { EndedSpan, LogEvent } from '@tidepet/core';
import { correctionFact } from '@tidepet/plugin-api';

/** A recorder corrects only its recent work. */
const KEPT_SPANS = 4096;

export interface Correction {
  readonly before: EndedSpan;
  readonly after: EndedSpan;
}

/** Pairs each correcting fact with the span that it is about, in bounded memory. */
export class Corrections {
  #newer = new Map<string, EndedSpan>();
  #older = new Map<string, EndedSpan>();

  /** Give it a log's events in order. For a correcting fact, it gives the span as it was and is. */
  add(event: LogEvent): Correction | undefined {
    if (event.type === 'span-ended') this.#keep(event.span);
    if (!correctionFact.is(event)) return undefined;
    const { spanId, outcome } = event.data;
    const before = this.#newer.get(spanId) ?? this.#older.get(spanId);
    if (before === undefined) return undefined;
    const after = { ...before, outcome };
    this.#keep(after);
    return { before, after };
  }

  #keep(span: EndedSpan): void {
    if (!span.isToolCall && span.outcome !== 'unknown') return;
    if (this.#newer.size >= KEPT_SPANS) [this.#older, this.#newer] = [this.#newer, new Map()];
    this.#newer.set(span.id, span);
  }
}
