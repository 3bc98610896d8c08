import type { CallActivity, EndedSpan, LogEvent, Outcome, Span, Verdict } from '@tidepet/core';
import { correctionFact, isWait, type Projection } from '@tidepet/plugin-api';

/** A recorder keeps no more open. This only bounds what another writer's log can cost. */
const MAX_OPEN_SPANS = 1024;
/** A recorder corrects only its recent work. Between this many spans and twice as many are kept. */
const KEPT_SPANS = 4096;

/** A linked list, newest first, so that adding a span copies nothing and changes no older state. */
interface SpanList {
  readonly span: EndedSpan;
  readonly rest: SpanList | undefined;
  readonly length: number;
}

/** Which calls, waits and other spans are open, and how the latest ones ended. */
export interface Calls {
  /** Oldest first. A span stays open until its own end, even if the log is closed and resumed. */
  readonly open: readonly Span[];
  /** The ended spans that a correction may still name. Null for a log that is never corrected. */
  readonly recent: {
    readonly newer: SpanList | undefined;
    readonly older: SpanList | undefined;
  } | null;
}

/** A span as the log had it, and as a correcting fact says that it was. */
export interface Correction {
  readonly before: EndedSpan;
  readonly after: EndedSpan;
}

export const NO_CALLS: Calls = { open: [], recent: { newer: undefined, older: undefined } };

/** The open spans after an event. It is the same list if the event changes nothing. */
export function openAfter(open: readonly Span[], event: LogEvent): readonly Span[] {
  if (event.type !== 'span-started' && event.type !== 'span-ended') return open;
  const index = open.findLastIndex(({ id }) => id === event.span.id);
  const others = index < 0 ? open : open.toSpliced(index, 1);
  if (event.type === 'span-ended') return others;
  return [...(others.length < MAX_OPEN_SPANS ? others : others.slice(1)), event.span];
}

/** The open waits for a person, oldest first. Each names its agent and when it began. */
export function openWaits({ open }: Pick<Calls, 'open'>): Span[] {
  return open.filter((span) => isWait(span) && !span.isContainer);
}

/** The open spans as if each ended at `endMs`, for figures of a run that is still going. */
export function endedAt({ open }: Calls, endMs: number): EndedSpan[] {
  return open.map((span) => {
    return { ...span, endMs: Math.max(span.startMs, endMs), outcome: 'unknown' };
  });
}

export function isCorrectable(span: EndedSpan): boolean {
  return span.isToolCall || span.outcome === 'unknown';
}

function findSpan(list: SpanList | undefined, id: string): EndedSpan | undefined {
  let link = list;
  while (link !== undefined && link.span.id !== id) link = link.rest;
  return link?.span;
}

interface CorrectionData {
  readonly outcome: Outcome;
  readonly startMs?: number | undefined;
  readonly endMs?: number | undefined;
  readonly activity?: CallActivity | undefined;
  readonly verdict?: Verdict | undefined;
}

export function corrected(span: EndedSpan, data: CorrectionData): EndedSpan {
  const { outcome, startMs = span.startMs, endMs = span.endMs, activity, verdict } = data;
  if (activity === undefined) return { ...span, outcome, startMs, endMs: Math.max(startMs, endMs) };
  const activities = [...new Set(span.activities).add(activity)];
  const verdicts = verdict && { verdicts: { ...span.verdicts, [activity]: verdict } };
  return { ...span, activities, ...verdicts };
}

/** What an event corrects, given the state before it. */
export function correctionOf({ recent }: Calls, event: LogEvent): Correction | undefined {
  if (recent === null || !correctionFact.is(event)) return undefined;
  const { spanId } = event.data;
  const before = findSpan(recent.newer, spanId) ?? findSpan(recent.older, spanId);
  return before && { before, after: corrected(before, event.data) };
}

function remember(recent: Calls['recent'], span: EndedSpan | undefined): Calls['recent'] {
  if (recent === null || span === undefined) return recent;
  const { newer, older } = recent;
  if (newer !== undefined && newer.length >= KEPT_SPANS) {
    return { newer: { span, rest: undefined, length: 1 }, older: newer };
  }
  return { newer: { span, rest: newer, length: (newer?.length ?? 0) + 1 }, older };
}

export function evolveCalls(calls: Calls, event: LogEvent): Calls {
  const open = openAfter(calls.open, event);
  const isKept = event.type === 'span-ended' && isCorrectable(event.span);
  const recent = remember(calls.recent, isKept ? event.span : correctionOf(calls, event)?.after);
  return open === calls.open && recent === calls.recent ? calls : { open, recent };
}

export const callsProjection: Projection<Calls> = {
  name: 'tidepet.calls',
  // Only a log that was recorded live is ever corrected.
  initial: ({ pet }) => (pet.timing === 'arrival' ? NO_CALLS : { open: [], recent: null }),
  evolve: evolveCalls,
};
