import {
  CHANNELS,
  failureTimeMs,
  tickToMs,
  type EndedSpan,
  type FactEvent,
  type LogEvent,
  type OriginEvent,
  type Span,
} from '@tidepet/core';
import { compactionFact, isWait, retryFact, turnStartedFact } from '@tidepet/plugin-api';
import { callName, failedActivities, failureName } from '../calls/callNames.js';
import { BarRows } from './barRows.js';
import { FailureList } from './failureList.js';
import { byStart } from './mergeBars.js';
import type { Bar, BarKind, Mark, Waterfall, WaterfallRow } from './waterfall.js';
import { UsageCurve } from './usageCurve.js';

/** Later agents share one row. */
const MAX_AGENTS = 2000;
const LATER_AGENTS = 'later agents';
const MAX_MARKS = 100_000;

/** Undefined for a span that only groups others, and for the moment of a prompt. */
function kindOf(span: Span): BarKind | undefined {
  const { channel } = span;
  if (isWait(span)) return 'wait';
  if (span.isToolCall) return 'call';
  if (span.isContainer || channel === 'human') return undefined;
  return channel === 'reasoning' || channel === 'communication' ? 'model' : 'work';
}

function barOf(
  span: Span,
  endMs: number,
  outcome: Bar['outcome'],
  label = callName(span),
): Bar | undefined {
  const { channel, startMs } = span;
  const kind = kindOf(span);
  return kind && { kind, channel, label, startMs, endMs, outcome, count: 1 };
}

function endedBarOf(span: EndedSpan): Bar | undefined {
  const hasFailed = failureTimeMs(span) !== undefined || failedActivities(span).length > 0;
  if (hasFailed) return barOf(span, span.endMs, 'failed', failureName(span));
  // A subagent's end is a span of no length. It needs no bar, since the subagent's row ends there.
  const isNotice = span.channel === 'agent' && !span.isToolCall && span.endMs === span.startMs;
  const isUnjudged =
    span.outcome === 'ok' && Object.values(span.verdicts ?? {}).includes('unknown');
  return isNotice ? undefined : barOf(span, span.endMs, isUnjudged ? 'unknown' : span.outcome);
}

function markKindOf(fact: FactEvent): Mark['kind'] | undefined {
  if (turnStartedFact.is(fact)) return fact.data.isResumed ? undefined : 'turn';
  if (fact.kind === retryFact.kind) return 'retry';
  return fact.kind === compactionFact.kind ? 'compaction' : undefined;
}

/** Accumulates a log's bars and marks. It changes in place, so it cannot go back. */
export class WaterfallBuilder {
  readonly #isTimed: boolean;
  readonly #failures: FailureList;
  readonly #spanRows = new BarRows();
  readonly #bucketRows = new BarRows();
  readonly #usage = new UsageCurve();
  readonly #marks: Mark[] = [];
  readonly #agentStartsMs = new Map([['', -Infinity]]);
  #revision = 0;
  #lastTouchMs = 0;

  constructor(origin: OriginEvent) {
    this.#isTimed = origin.pet.timing !== 'order';
    this.#failures = new FailureList(origin);
  }

  /** Rises with each event, for caches. */
  get revision(): number {
    return this.#revision;
  }

  /** 0 until there is a touch. */
  get lastTouchMs(): number {
    return this.#lastTouchMs;
  }

  get failures(): Waterfall['failures'] {
    return this.#failures.items;
  }

  add(event: LogEvent): void {
    this.#revision++;
    const correction = this.#failures.add(event);
    if (correction) this.#correct(correction.before, correction.after);
    if (event.type === 'fact') {
      this.#usage.add(event);
      this.#mark(markKindOf(event), event.atMs);
    } else if (event.type === 'touch') {
      this.#lastTouchMs = tickToMs(event.tick);
      this.#mark('touch', this.#lastTouchMs);
    } else if (!this.#failures.hasSpans) {
      if (event.type === 'bucket') this.#bucketRows.addBucket(event.bucket);
    } else if (event.type === 'span-started') {
      this.#rowKeyOf(event.span);
    } else if (event.type === 'span-ended') {
      const [key, bar] = [this.#rowKeyOf(event.span), endedBarOf(event.span)];
      if (bar !== undefined) this.#spanRows.add(key, bar);
    }
  }

  /** Spans that are still open reach to `endMs`. */
  waterfall(endMs: number): Waterfall {
    const rows = this.#failures.hasSpans
      ? this.#agentRows(endMs)
      : CHANNELS.map((name) => ({ name, bars: [...this.#bucketRows.barsOf(name)] }));
    return {
      isTimed: this.#isTimed,
      rows: rows.filter(({ bars }) => bars.length > 0),
      marks: this.#marks.toSorted((left, right) => left.atMs - right.atMs),
      failures: [...this.failures],
      usage: this.#usage.levels(),
      isPriced: this.#usage.isPriced,
    };
  }

  /** Subagents are numbered as in the summary. */
  #agentRows(endMs: number): WaterfallRow[] {
    const open = new BarRows();
    for (const span of this.#failures.calls.open) {
      const bar = barOf(span, Math.max(span.startMs, endMs), 'open');
      if (bar !== undefined) open.add(this.#rowKeyOf(span), bar);
    }
    const agents = [...this.#agentStartsMs].sort(([, left], [, right]) => left - right);
    return agents.map(([key], index) => {
      const bars = [...this.#spanRows.barsOf(key), ...open.barsOf(key)].sort(byStart);
      if (key === LATER_AGENTS) return { name: key, bars };
      return { name: key === '' ? 'main agent' : `agent ${index}`, bars };
    });
  }

  #rowKeyOf({ agentId, startMs }: Span): string {
    const starts = this.#agentStartsMs;
    const key = starts.has(agentId) || starts.size <= MAX_AGENTS ? agentId : LATER_AGENTS;
    starts.set(key, Math.min(startMs, starts.get(key) ?? startMs));
    return key;
  }

  #correct(before: EndedSpan, after: EndedSpan): void {
    const [was, is] = [endedBarOf(before), endedBarOf(after)];
    if (was && is) this.#spanRows.replace(this.#rowKeyOf(before), was, is);
  }

  #mark(kind: Mark['kind'] | undefined, atMs: number): void {
    if (kind !== undefined && this.#marks.length < MAX_MARKS) this.#marks.push({ kind, atMs });
  }
}
