import {
  CHANNELS,
  failureTimeMs,
  originTick,
  tickToMs,
  WorldFold,
  type EndedSpan,
  type FactEvent,
  type LogEvent,
  type OriginEvent,
  type Span,
} from '@tidepet/core';
import {
  isWait,
  noteFact,
  NOTES,
  notesWithdrawnFact,
  stopFact,
  type Note,
} from '@tidepet/plugin-api';
import { Corrections, type Correction } from '../corrections.js';
import { FORMATS_WITHOUT_SPANS } from '../trace/failureList.js';
import { UsageTally } from '../usage/usageTally.js';
import { causesOf } from './causes.js';
import { LoopFinder } from './loopFinder.js';
import { endingProjection, verdictOf, type Ending } from './outcome.js';
import { runCountsProjection, uncountedNotes, type RunCounts } from './runCounts.js';
import type { Summary } from './summary.js';
import { ToolTally } from './toolTally.js';
import { WallClock } from './wallClock.js';
import { WorkTotals } from './workTotals.js';

function intervalOf({ startMs, endMs }: EndedSpan): { fromMs: number; toMs: number } {
  return { fromMs: startMs, toMs: endMs };
}

/** A late span may have begun before its pet was born, but a log cannot be played from there. */
function playable<Item extends { readonly atMs: number }>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, atMs: Math.max(0, item.atMs) }));
}

/** Folds a log into its summary, in bounded memory. Spans are the authority when there are any. */
export class SummaryBuilder {
  readonly #fold: WorldFold;
  readonly #startMs: number;
  readonly #hasSpans: boolean;
  readonly #totals: WorkTotals;
  readonly #tools = new ToolTally();
  readonly #loops = new LoopFinder();
  readonly #openSpans = new Map<string, Span>();
  readonly #notes = new Set<Note>();
  readonly #corrections = new Corrections();
  readonly #wall = new WallClock();
  readonly #usage = new UsageTally();
  #ending: Ending;
  #counts: RunCounts;
  #earliestMs: number;
  #latestMs: number;
  #lastSpanEndMs: number | undefined;
  #touches = 0;

  constructor(origin: OriginEvent) {
    this.#fold = new WorldFold(origin);
    this.#startMs = tickToMs(originTick(origin));
    this.#earliestMs = this.#startMs;
    this.#latestMs = this.#startMs;
    this.#hasSpans = !FORMATS_WITHOUT_SPANS.includes(origin.pet.format);
    this.#totals = new WorkTotals(this.#startMs);
    this.#ending = endingProjection.initial(origin);
    this.#counts = runCountsProjection.initial(origin);
  }

  get endTick(): number {
    return this.#fold.endTick;
  }

  /** The log has ended, and has not been resumed since. */
  get isFinished(): boolean {
    return this.#ending.isFinished;
  }

  /** Give it the log's events in order. The origin and checkpoints are passed over. */
  add(event: LogEvent): void {
    if (event.type === 'birth' || event.type === 'checkpoint') return;
    this.#ending = endingProjection.evolve(this.#ending, event);
    // Only a log that was recorded live is ever corrected.
    const correction = this.#fold.pet.timing === 'arrival' && this.#corrections.add(event);
    if (correction) this.#correct(correction);
    if (event.type === 'fact') return this.#addFact(event);
    this.#fold.apply(event);
    if (event.type === 'span-started') this.#startSpan(event.span);
    else if (event.type === 'span-ended') this.#endSpan(event.span);
    else if (event.type === 'bucket' && !this.#hasSpans) this.#totals.addBucket(event.bucket);
    else if (event.type === 'touch') this.#touches++;
    else if (event.type === 'end') this.#latestMs = Math.max(this.#latestMs, event.durationMs);
  }

  /**
   * The summary so far. Spans that are still open count up to the log's last moment. A log with no
   * end is `running`, unless `hasWriter` is false.
   */
  summary(hasWriter?: boolean): Summary {
    const { pet } = this.#fold;
    const totals = this.#totals;
    const playedMs = tickToMs(this.endTick);
    const endMs = this.isFinished ? this.#finalMs() : Math.max(this.#latestMs, playedMs);
    const open = this.#openSpansUntil(endMs);
    const shown = open.filter((span) => !span.isContainer);
    const tools = this.#tools.including(open.filter((span) => span.isToolCall));
    const waits = totals.waits.totals(endMs, shown.filter(isWait).map(intervalOf));
    const isTimed = pet.timing !== 'order';
    const ifTimed = (durationMs: number): number | null => (isTimed ? durationMs : null);
    const ifSpans = (count: number): number | null => (this.#hasSpans ? count : null);
    const activeMs = { ...totals.activeMs };
    for (const span of shown) activeMs[span.channel] += span.endMs - span.startMs;
    const wall =
      isTimed && this.#hasSpans ? this.#wall.totals(this.#earliestMs, endMs, open) : undefined;
    const { turns, retries, compactions } = this.#counts;
    const figures = { longestCalls: tools.longest, waits: waits.longest, retries };
    const usage = this.#usage.usage(totals.subagentIds(), isTimed);
    const notes = [...[...this.#notes].map((note) => NOTES[note]), ...uncountedNotes(this.#counts)];
    return {
      ...verdictOf(this.#ending, hasWriter),
      exitCode: this.#ending.exit?.code ?? null,
      stop: this.#ending.stop ?? null,
      format: pet.format,
      timing: pet.timing,
      labels: pet.labels,
      startedAt: this.#startedAt(),
      startMs: this.#startMs,
      durationMs: ifTimed(endMs - this.#earliestMs),
      wallMs: wall?.wallMs ?? null,
      causes: wall === undefined ? [] : causesOf(wall, figures),
      usage,
      playbackMs: playedMs - this.#startMs,
      isFinished: this.isFinished,
      isEmpty: totals.isEmpty,
      turns,
      retries,
      compactions,
      toolCalls: ifSpans(tools.count('calls')),
      failedToolCalls: ifSpans(tools.count('failed')),
      declinedToolCalls: ifSpans(tools.count('declined')),
      errors: totals.errors,
      agents: totals.agentCount,
      waitingMs: ifTimed(waits.coveredMs),
      activeMs: Object.fromEntries(
        CHANNELS.map((channel) => [channel, ifTimed(activeMs[channel])]),
      ) as Summary['activeMs'],
      touches: this.#touches,
      loopCount: ifSpans(this.#loops.count),
      tools: playable(tools.tools).map((tool) => ({ ...tool, totalMs: ifTimed(tool.totalMs) })),
      longestCalls: isTimed ? playable(tools.longest) : [],
      failures: playable(totals.failures.items),
      waits: isTimed ? playable(waits.longest) : [],
      silences: isTimed
        ? playable(totals.work.totals(endMs, shown.map(intervalOf)).longestGaps)
        : [],
      loops: playable(this.#loops.largest),
      subagents: playable(totals.subagents(this.#hasSpans)).map((agent) => ({
        ...agent,
        durationMs: ifTimed(agent.durationMs),
      })),
      notes: [...new Set([...notes, ...this.#usage.notes(usage)])],
      views: [],
      stateHash: this.#fold.finalStateHash(),
    };
  }

  /** Work that was all over before the pet was born did not last until then. */
  #finalMs(): number {
    return this.#latestMs === 0 ? (this.#lastSpanEndMs ?? 0) : this.#latestMs;
  }

  #startedAt(): string | null {
    const { startedAtEpochMs } = this.#fold.pet;
    const date = new Date((startedAtEpochMs ?? NaN) + this.#earliestMs);
    return Number.isNaN(date.getTime()) ? null : date.toISOString();
  }

  #openSpansUntil(endMs: number): EndedSpan[] {
    return [...this.#openSpans.values()].map((span) => {
      return { ...span, endMs: Math.max(span.startMs, endMs), outcome: 'unknown' };
    });
  }

  #addFact(fact: FactEvent): void {
    this.#counts = runCountsProjection.evolve(this.#counts, fact);
    this.#wall.addFact(fact);
    this.#usage.add(fact);
    // An agent that hung did nothing at the end, and that time is why it was stopped.
    if (stopFact.is(fact)) this.#latestMs = Math.max(this.#latestMs, fact.atMs);
    if (noteFact.is(fact)) this.#notes.add(fact.data.note);
    if (fact.kind === notesWithdrawnFact.kind) this.#notes.clear();
  }

  #correct({ before, after }: Correction): void {
    const label = before.label || before.channel;
    const [wasAtMs, atMs] = [failureTimeMs(before), failureTimeMs(after)];
    if (before.isToolCall) this.#tools.correct(before, after.outcome);
    if (wasAtMs !== undefined) this.#totals.removeError({ label, atMs: wasAtMs });
    if (atMs !== undefined) this.#totals.addErrors({ label, atMs }, 1);
  }

  #startSpan(span: Span): void {
    this.#openSpans.set(span.id, span);
    this.#totals.isEmpty = false;
    this.#totals.addAgent(span.agentId, span.startMs, span.startMs);
  }

  #endSpan(span: EndedSpan): void {
    const totals = this.#totals;
    const { startMs, endMs } = span;
    this.#openSpans.delete(span.id);
    totals.isEmpty = false;
    // A late span may have begun before the pet was born, but nothing precedes a trim.
    if (this.#startMs === 0) this.#earliestMs = Math.min(this.#earliestMs, startMs);
    this.#latestMs = Math.max(this.#latestMs, endMs);
    this.#lastSpanEndMs = Math.max(this.#lastSpanEndMs ?? endMs, endMs);
    this.#wall.addSpan(span);
    totals.addAgent(span.agentId, startMs, endMs, Number(span.isToolCall));
    if (span.isToolCall) this.#tools.add(span);
    else if (span.isContainer) return;
    const failedAtMs = failureTimeMs(span);
    if (failedAtMs !== undefined) {
      totals.addErrors({ label: span.label || span.channel, atMs: failedAtMs }, 1);
    }
    if (span.isContainer) return;
    totals.activeMs[span.channel] += endMs - startMs;
    totals.work.add(startMs, endMs);
    if (isWait(span)) totals.waits.add(startMs, endMs);
    this.#loops.add(span);
  }
}
