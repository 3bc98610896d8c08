import type { CallActivities, EndedSpan, Outcome, Span } from '@tidepet/core';
import { endedSpan } from './endedSpan.js';
import type { Hashes } from './hashes.js';
import { WAIT_TIMEOUT_MS, WORK_TIMEOUT_MS } from './recorderTypes.js';
import { isRevisable, revised, type Revision } from './revision.js';
import { checkOutcome, scrub, type Reporter } from './scrub.js';
import { BoundedTable } from './state/tables.js';
import {
  isWait,
  type Memory,
  type MemoryTable,
  type Work,
  type WorkResult,
  type WorkSink,
} from '@tidepet/plugin-api';

/** Puts a source's times, given or not, on the log's clock. */
export interface Timekeeper {
  readonly isLive: boolean;
  start(atMs: number | undefined): number;
  end(atMs: number | undefined, startMs: number): number;
  /** How far a whole span must move back so that it does not end in the future. */
  overshootMs(endMs: number | undefined): number;
  saw(atMs: number): void;
  /** The time of a fact, which has no effect on the run's own times. */
  placeMs(atMs: number | undefined): number;
  /** The present, as a source would give it. */
  nowMs?(): number | undefined;
}

export type SpanTimes = Pick<EndedSpan, 'startMs' | 'endMs'>;

export interface TrackerOptions {
  readonly hashes: Hashes;
  readonly memory: Memory;
  /** Keeps the ids that are made here apart from those of an earlier recorder. */
  readonly idPrefix: string;
  readonly maxOpenSpans: number;
  /** Where ended ids are remembered, to ignore repeats. */
  readonly endedIds: { has(id: string): boolean; add(id: string): unknown };
  readonly workTimeoutMs?: number | undefined;
  readonly onStart: (span: Span) => void;
  readonly onPause?: (span: Span) => void;
  readonly onResume?: (span: Span) => void;
  readonly onEnd: (span: EndedSpan) => void;
  /** More is known of what a call did, after its end. */
  readonly onLateActivities: (span: EndedSpan, activities: CallActivities) => void;
  /** The outcome has come for a span that was already ended as unknown. */
  readonly onLateOutcome: (span: EndedSpan, outcome: Outcome, times?: SpanTimes) => void;
}

/** What the log's `span-started` does not say of an open span. Most have none of it. */
interface SpanState {
  readonly isBackground?: boolean;
  readonly isPaused?: boolean;
  /** When it began to run after a pause. */
  readonly resumedMs?: number;
}

export type TrackerSink = Omit<WorkSink, 'memory' | 'record' | 'note' | 'usage' | 'usageTotals'>;

const MAX_REVISABLE_CALLS = 1024;

/** Begins an id that was made here, for work that had none. */
export const MADE_ID_MARK = '\0';

function finite(atMs: number | undefined): number | undefined {
  return Number.isFinite(atMs) ? atMs : undefined;
}

/** A live span that was ended with no length takes the times of its late result. */
function lateTimes(span: EndedSpan, result: WorkResult, times: Timekeeper): SpanTimes | undefined {
  const [givenStartMs, givenEndMs] = [finite(result.startMs), finite(result.endMs)];
  if (!times.isLive || span.endMs > span.startMs || givenEndMs === undefined) return undefined;
  const startMs = givenStartMs === undefined ? span.startMs : times.placeMs(givenStartMs);
  return { startMs, endMs: Math.max(startMs, times.placeMs(givenEndMs)) };
}

/** Pairs starts with ends, whatever their order, so that each piece of work is one span. */
export class WorkTracker {
  readonly #options: TrackerOptions;
  readonly #open = new Map<string, Span>();
  /** So that one agent's turn ends without a search through everyone's work. */
  readonly #openByAgent = new Map<string, Set<Span>>();
  readonly #states: MemoryTable<SpanState>;
  /** Ended spans whose outcome may yet come. */
  readonly #unknownEnds: BoundedTable<EndedSpan>;
  readonly #revisableEnds = new BoundedTable<EndedSpan>(MAX_REVISABLE_CALLS);
  /** Calls whose verdicts no route that saw less may change. */
  readonly #judgedIds = new BoundedTable<true>(MAX_REVISABLE_CALLS);
  readonly #earlyEnds: MemoryTable<WorkResult>;
  #madeIdCount = 0;

  constructor(options: TrackerOptions) {
    this.#options = options;
    this.#states = options.memory.table('spans');
    this.#earlyEnds = options.memory.table('early-ends', options.maxOpenSpans);
    this.#unknownEnds = new BoundedTable(options.maxOpenSpans);
  }

  get open(): ReadonlyMap<string, Span> {
    return this.#open;
  }

  isPaused({ id }: Span): boolean {
    return this.#states.get(id)?.isPaused === true;
  }

  /** A wait for a person, or a call that is paused for one. */
  isWaiting(span: Span): boolean {
    return isWait(span) || this.isPaused(span);
  }

  timeoutMs(span: Span): number {
    if (this.isWaiting(span)) return WAIT_TIMEOUT_MS;
    return this.#options.workTimeoutMs ?? WORK_TIMEOUT_MS;
  }

  sinkFor(source: Reporter, times: Timekeeper): TrackerSink {
    const { hashes } = this.#options;
    return {
      isLive: times.isLive,
      start: (work, atMs) => this.#start(source, times, work, finite(atMs)),
      end: (id, outcome, atMs, startMs) => {
        checkOutcome(source, outcome);
        this.#end(times, hashes.spanId(String(id)), { outcome, startMs, endMs: atMs });
      },
      pause: (id) => this.#pause(hashes.spanId(String(id))),
      resume: (id, atMs) => this.#resume(times, hashes.spanId(String(id)), finite(atMs)),
      output: () => undefined,
      revise: (id, told) => this.#revise(hashes.spanId(String(id)), told),
      nowMs: () => times.nowMs?.(),
      whole: (work, result) => {
        checkOutcome(source, result.outcome);
        this.#whole(source, times, work, result);
      },
      endOpen: (atMs, agentId) => {
        const spans =
          agentId === undefined ? this.#open : this.#openByAgent.get(hashes.agentId(agentId));
        for (const span of [...(spans?.values() ?? [])]) {
          this.abandon(span, times.end(finite(atMs), span.startMs));
        }
      },
      sawTime: (atMs) => {
        if (Number.isFinite(atMs)) times.saw(atMs);
      },
    };
  }

  /** Ends an open span as unknown, no later than its timeout. */
  abandon(span: Span, atMs: number): void {
    this.#close(span, Math.min(atMs, span.startMs + this.timeoutMs(span)), 'unknown');
  }

  /** Takes note of an ended span, so that it is not recorded again. */
  remember(span: EndedSpan): void {
    this.#options.endedIds.add(span.id);
    if (isRevisable(span)) this.#revisableEnds.set(span.id, span);
    if (span.outcome === 'unknown') this.#unknownEnds.set(span.id, span);
  }

  /** Takes up a span that an earlier recorder left open. Returns when it began to run. */
  reopen(span: Span): number {
    const { isBackground, isPaused, resumedMs } = this.#states.get(span.id) ?? {};
    this.#open.set(span.id, span);
    if (!isBackground && !isPaused) this.#attachToAgent(span);
    return resumedMs ?? span.startMs;
  }

  hasEnded(id: string): boolean {
    return this.#options.endedIds.has(id);
  }

  #rawIdOf(work: Work): string {
    return String(work.id ?? `${MADE_ID_MARK}${this.#options.idPrefix}-${this.#madeIdCount++}`);
  }

  #start(source: Reporter, times: Timekeeper, work: Work, atMs: number | undefined): string {
    const { hashes, maxOpenSpans, onStart } = this.#options;
    const rawId = this.#rawIdOf(work);
    const id = hashes.spanId(rawId);
    if (this.#open.has(id) || this.hasEnded(id)) {
      this.#revise(id, work);
      return rawId;
    }
    const span = scrub(source, hashes, work, { id, startMs: times.start(atMs) });
    const earlyEnd = this.#earlyEnds.get(id);
    if (earlyEnd !== undefined) {
      this.#close(span, times.end(finite(earlyEnd.endMs), span.startMs), earlyEnd.outcome);
      return rawId;
    }
    if (this.#open.size >= maxOpenSpans) {
      const [oldest] = this.#open.values();
      if (oldest !== undefined) this.abandon(oldest, span.startMs);
    }
    this.#open.set(id, span);
    if (work.isBackground === true) this.#states.set(id, { isBackground: true });
    else this.#attachToAgent(span);
    onStart(span);
    return rawId;
  }

  #revise(id: string, told: Revision): void {
    if (told.activities === undefined || (this.#judgedIds.has(id) && !told.isJudgedInFull)) return;
    if (told.isJudgedInFull) this.#judgedIds.set(id, true);
    const open = this.#open.get(id);
    const ended = this.#revisableEnds.get(id);
    const stored = open ?? ended;
    const news = stored && revised(stored, told);
    if (news === undefined) return;
    if (open !== undefined) {
      // The span is also in an event that may not have been written yet.
      const next = { ...open, ...news };
      this.#open.set(id, next);
      const ofAgent = this.#openByAgent.get(open.agentId);
      if (ofAgent?.delete(open)) ofAgent.add(next);
    } else if (ended !== undefined) {
      this.#revisableEnds.set(id, { ...ended, ...news });
      this.#options.onLateActivities(ended, news);
    }
  }

  /** Takes note of a better outcome, so that a later correction of its activities repeats that. */
  noteOutcome(id: string, outcome: Outcome): void {
    const ended = this.#revisableEnds.get(id);
    if (ended !== undefined) this.#revisableEnds.set(id, { ...ended, outcome });
  }

  #pause(id: string): void {
    const span = this.#open.get(id);
    if (span === undefined || this.isPaused(span)) return;
    this.#states.set(id, { ...this.#states.get(id), isPaused: true });
    this.#detachFromAgent(span);
    this.#options.onPause?.(span);
  }

  #resume(times: Timekeeper, id: string, atMs: number | undefined): void {
    const span = this.#open.get(id);
    if (span === undefined || !this.isPaused(span)) return;
    this.#states.set(id, { resumedMs: times.start(atMs) });
    this.#attachToAgent(span);
    this.#options.onResume?.(span);
  }

  #attachToAgent(span: Span): void {
    const ofAgent = this.#openByAgent.get(span.agentId) ?? new Set<Span>();
    this.#openByAgent.set(span.agentId, ofAgent.add(span));
  }

  #detachFromAgent(span: Span): void {
    const ofAgent = this.#openByAgent.get(span.agentId);
    if (ofAgent?.delete(span) && ofAgent.size === 0) this.#openByAgent.delete(span.agentId);
  }

  #end(times: Timekeeper, id: string, result: WorkResult): void {
    const { outcome } = result;
    const span = this.#open.get(id);
    const unknown = this.#unknownEnds.get(id);
    if (span !== undefined) {
      const givenStartMs = finite(result.startMs);
      const startMs = givenStartMs === undefined ? undefined : times.start(givenStartMs);
      this.#close(span, times.end(finite(result.endMs), span.startMs), outcome, { startMs });
    } else if (unknown !== undefined && outcome !== 'unknown') {
      this.#unknownEnds.delete(id);
      this.#options.onLateOutcome(unknown, outcome, lateTimes(unknown, result, times));
    } else if (!this.hasEnded(id) && !this.#earlyEnds.has(id)) {
      this.#earlyEnds.set(id, result);
    }
  }

  #whole(source: Reporter, times: Timekeeper, work: Work, result: WorkResult): void {
    const { hashes } = this.#options;
    const id = hashes.spanId(this.#rawIdOf(work));
    this.#revise(id, work);
    if (this.#open.has(id) || this.hasEnded(id)) {
      return this.#end(times, id, { outcome: result.outcome, endMs: result.endMs });
    }
    const givenEndMs = finite(result.endMs);
    const overshootMs = times.overshootMs(givenEndMs);
    const moved = (atMs: number | undefined): number | undefined =>
      atMs === undefined ? undefined : atMs - overshootMs;
    const startMs = times.start(moved(finite(result.startMs) ?? givenEndMs));
    const span = scrub(source, hashes, work, { id, startMs });
    const endMs = times.end(moved(givenEndMs ?? finite(result.startMs)), startMs);
    const failedAtMs = moved(finite(result.failedAtMs));
    const failure = failedAtMs === undefined ? undefined : times.start(failedAtMs);
    this.#close(span, endMs, result.outcome, { failedAtMs: failure });
  }

  #close(
    span: Span,
    atMs: number,
    outcome: Outcome,
    { startMs, failedAtMs }: Pick<WorkResult, 'startMs' | 'failedAtMs'> = {},
  ): void {
    const ended = endedSpan(span, Math.max(span.startMs, atMs), outcome, failedAtMs);
    const { isPaused: wasPaused = false, resumedMs } = this.#states.get(span.id) ?? {};
    const ranFromMs = startMs ?? resumedMs ?? (wasPaused ? ended.endMs : span.startMs);
    this.#states.delete(span.id);
    ended.startMs = Math.min(Math.max(span.startMs, ranFromMs), ended.endMs);
    this.#open.delete(span.id);
    this.#detachFromAgent(span);
    this.#earlyEnds.delete(span.id);
    this.remember(ended);
    this.#options.onEnd(ended);
  }
}
