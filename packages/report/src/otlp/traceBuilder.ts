import type { EndedSpan, LogEvent, OriginEvent } from '@tidepet/core';
import { correctionOf, endedAt, isCorrectable, SummaryBuilder } from '@tidepet/projections';
import { ROOT_FACTS } from '@tidepet/sources/internal';
import {
  factDraft,
  replyDraft,
  rootDraft,
  subagentDraft,
  workDraft,
  type EventDraft,
  type Interval,
  type SpanDraft,
} from './drafts.js';
import { Replies } from './replies.js';

/** As many as a summary keeps. A recorder corrects only its recent work. */
const CORRECTABLE_SPANS = 8192;

/** Turns a log's events into spans. Work comes first, and the agents' own spans last. */
export class TraceBuilder {
  readonly #summary: SummaryBuilder;
  readonly #replies = new Replies();
  readonly #correctable = new Map<string, EndedSpan>();
  readonly #agents = new Map<string, Interval>();
  readonly #facts: EventDraft[] = [];

  constructor(origin: OriginEvent) {
    this.#summary = new SummaryBuilder(origin);
  }

  /** Gives the spans that nothing later can change. */
  *add(event: LogEvent): Generator<SpanDraft, void> {
    const corrected = correctionOf(this.#summary.calls, event)?.after;
    this.#summary.add(event);
    this.#replies.add(event);
    if (event.type === 'span-ended') yield* this.#end(event.span);
    if (event.type === 'fact' && ROOT_FACTS.has(event.kind)) this.#facts.push(factDraft(event));
    if (corrected === undefined || !this.#correctable.has(corrected.id)) return;
    this.#correctable.set(corrected.id, corrected);
    this.#cover(corrected.agentId, corrected);
    this.#cover('', corrected);
  }

  *finish(hasWriter: boolean | undefined): Generator<SpanDraft, void> {
    const summary = this.#summary.summary(hasWriter);
    const startMs = Math.min(summary.startMs, this.#agents.get('')?.startMs ?? Infinity);
    const endMs = startMs + (summary.durationMs ?? summary.playbackMs);
    for (const span of endedAt(this.#summary.calls, endMs)) yield* this.#end(span);
    for (const span of this.#correctable.values()) yield workDraft(span);
    for (const reply of this.#replies.settled()) {
      this.#cover(reply.agentId, { startMs: reply.atMs, endMs: reply.atMs });
      yield replyDraft(reply);
    }
    for (const [agentId, interval] of this.#agents) {
      if (agentId !== '') yield subagentDraft(agentId, interval, summary);
    }
    yield rootDraft({ startMs, endMs }, summary, this.#facts);
  }

  *#end(span: EndedSpan): Generator<SpanDraft, void> {
    this.#cover(span.agentId, span);
    this.#cover('', span);
    if (!isCorrectable(span)) {
      yield workDraft(span);
      return;
    }
    const namesake = this.#correctable.get(span.id);
    if (namesake !== undefined) yield workDraft(namesake);
    this.#correctable.set(span.id, span);
    for (const oldest of this.#correctable.values()) {
      if (this.#correctable.size <= CORRECTABLE_SPANS) return;
      this.#correctable.delete(oldest.id);
      yield workDraft(oldest);
    }
  }

  #cover(agentId: string, { startMs, endMs }: Interval): void {
    const known = this.#agents.get(agentId) ?? { startMs, endMs };
    this.#agents.set(agentId, {
      startMs: Math.min(known.startMs, startMs),
      endMs: Math.max(known.endMs, endMs),
    });
  }
}
