import {
  LiveBucketer,
  tickAtMs,
  type Bucket,
  type CallActivities,
  type Verdict,
  type EndedSpan,
  type LogEvent,
  type Outcome,
  type Span,
} from '@tidepet/core';
import { correctionFact, type Clock, type Memory, type MemoryTable } from '@tidepet/plugin-api';
import { endedSpan } from './endedSpan.js';
import type { EventQueue } from './eventQueue.js';
import type { Hashes } from './hashes.js';
import type { LogClock } from './logClock.js';
import { RecentSpanIds } from './recentSpanIds.js';
import { MAX_OPEN_SPANS } from './recorderTypes.js';
import { WorkTracker, type SpanTimes } from './workTracker.js';

const IDLE_CHECKPOINT_MS = 3_600_000;
/** A recorder that was held up for this long saw nothing meanwhile. */
const STALL_MS = 10_000;
/** History is read in pieces, and is over once none has come for this long. */
const HISTORY_PAUSE_MS = 1000;

export interface LiveWorkOptions {
  readonly queue: EventQueue;
  readonly clock: Clock;
  readonly time: LogClock;
  readonly hashes: Hashes;
  readonly memory: Memory;
  readonly idPrefix: string;
  /** No bucket is for an earlier time than this, since the log has those already. */
  readonly firstBucketMs: number;
  readonly workTimeoutMs: number | undefined;
}

/** Turns live work into spans and buckets, and keeps the timer that seals the buckets. */
export class LiveWork {
  readonly tracker: WorkTracker;
  /** The events that were reported while `isHistory` was set. */
  readonly history = new WeakSet<LogEvent>();
  /** Set while work from before the recorder met the run is reported. The pet does not act it out. */
  isHistory = false;
  lastObservedMs = 0;
  readonly #queue: EventQueue;
  readonly #clock: Clock;
  readonly #time: LogClock;
  readonly #bucketer: LiveBucketer;
  /** When each open span times out, counted from its arrival. */
  readonly #deadlinesMs = new Map<string, number>();
  /** Work that history has begun. It is shown only if it is still open when the history is over. */
  readonly #unshown: MemoryTable<true>;
  /** Open calls that the pet does not show, because they are paused or past their timeout. */
  readonly #restingIds = new Set<string>();
  #historyMs = 0;
  #timer: { readonly isIdle: boolean; readonly cancel: () => void } | undefined;

  constructor(options: LiveWorkOptions) {
    const { queue, clock, time, hashes, memory, idPrefix, workTimeoutMs } = options;
    this.#unshown = memory.table('history');
    this.#queue = queue;
    this.#clock = clock;
    this.#time = time;
    this.#bucketer = new LiveBucketer(options.firstBucketMs);
    this.tracker = new WorkTracker({
      hashes,
      memory,
      idPrefix,
      maxOpenSpans: MAX_OPEN_SPANS,
      endedIds: new RecentSpanIds(),
      workTimeoutMs,
      onStart: (span) => this.#onStart(span),
      onPause: (span) => this.#onPause(span),
      onResume: (span) => this.#show({ ...span, isContinuation: true }),
      onEnd: (span) => this.#onEnd(span),
      onLateActivities: (span, news) => this.#correctActivities(span, news),
      onLateOutcome: (span, outcome, times) => this.correct(span.id, span.outcome, outcome, times),
    });
  }

  get runningCount(): number {
    return this.tracker.open.size - this.#restingIds.size;
  }

  /** Takes up a span that an earlier recorder saw open until `lastSeenMs`. */
  reopen(span: Span, lastSeenMs: number): void {
    const deadlineMs = this.tracker.reopen(span) + this.tracker.timeoutMs(span);
    this.#deadlinesMs.set(span.id, deadlineMs);
    if (this.#unshown.has(span.id)) this.#historyMs = this.#time.nowMs;
    else if (this.tracker.isPaused(span)) this.#restingIds.add(span.id);
    else if (deadlineMs <= this.#time.nowMs) this.#timeOut(span, lastSeenMs);
    else this.#bucketer.start({ ...span, isContinuation: true });
  }

  /** Ends a span that an earlier recorder left open, and that nobody is left to end. */
  endUnseen(span: Span, atMs: number): void {
    const ended = endedSpan(span, Math.max(span.startMs, atMs), 'unknown');
    this.tracker.remember(ended);
    this.#queue.add({ type: 'span-ended', span: ended });
  }

  /** Returns the task in a form that reports history later if it would have now. */
  deferred(task: () => void): () => void {
    const { isHistory } = this;
    return () => {
      this.isHistory = isHistory;
      task();
      this.isHistory = false;
    };
  }

  add(event: LogEvent): void {
    this.#queue.add(event);
    if (!this.isHistory) return;
    this.history.add(event);
    this.#historyMs = this.#time.nowMs;
  }

  /** A logged span is never revised, so a better outcome is a fact of its own. */
  correct(spanId: string, was: Outcome, outcome: Outcome, times?: SpanTimes): void {
    this.tracker.noteOutcome(spanId, outcome);
    const atMs = this.#time.nowMs;
    this.add({
      type: 'fact',
      kind: correctionFact.kind,
      atMs,
      data: { ...times, outcome, spanId, was },
    });
    if (outcome === 'failed' && !this.isHistory) this.#bucketer.addError();
  }

  /** Seals what the clock has passed. After a sleep only a wait for a person is still true. */
  catchUp(): void {
    const beforeMs = this.#time.nowMs;
    const hasJumped = this.#time.update();
    const { nowMs } = this.#time;
    if (hasJumped) this.#abandon((span) => !this.tracker.isWaiting(span), beforeMs);
    if (nowMs < this.#bucketer.sealsAtMs) return;
    const isGap = hasJumped || nowMs - beforeMs > STALL_MS;
    this.#seal(isGap ? this.#bucketer.skipTo(nowMs) : this.#bucketer.sealUntil(nowMs));
    for (const span of [...this.tracker.open.values()]) {
      if ((this.#deadlinesMs.get(span.id) ?? 0) <= nowMs) this.#timeOut(span, nowMs);
    }
  }

  schedule(): void {
    const isIdle = this.#bucketer.isIdle && this.runningCount === 0;
    if (this.#timer !== undefined && (isIdle || !this.#timer.isIdle)) return;
    this.#timer?.cancel();
    const delayMs = isIdle ? IDLE_CHECKPOINT_MS : this.#bucketer.sealsAtMs - this.#time.nowMs;
    const cancel = this.#clock.schedule(delayMs, () => {
      this.#timer = undefined;
      if (this.#queue.failure !== undefined) return;
      this.catchUp();
      if (this.#time.nowMs - this.#historyMs >= HISTORY_PAUSE_MS) this.#endHistory();
      if (isIdle) this.#queue.advanceTo(tickAtMs(this.#time.nowMs));
      this.schedule();
    });
    this.#timer = { isIdle, cancel };
  }

  /** Ends all open work as `unknown`. */
  abandonAll(atMs: number): void {
    this.#abandon(() => true, atMs);
  }

  /** Seals the last bucket. Open work stays open. */
  close(): void {
    this.#timer?.cancel();
    this.#seal(this.#bucketer.sealUntil(this.#bucketer.sealsAtMs));
  }

  /** One fact for each activity that is new, or has a new verdict. */
  #correctActivities(span: EndedSpan, { activities = [], verdicts }: CallActivities): void {
    const before: Readonly<Record<string, Verdict>> = span.verdicts ?? {};
    const after: Readonly<Record<string, Verdict>> = verdicts ?? {};
    const same = { spanId: span.id, was: span.outcome, outcome: span.outcome };
    for (const activity of activities) {
      const verdict = after[activity];
      if (span.activities?.includes(activity) && verdict === before[activity]) continue;
      const data = { ...same, activity, ...(verdict && { verdict }) };
      this.add({ type: 'fact', kind: correctionFact.kind, atMs: this.#time.nowMs, data });
    }
  }

  /** Work that was left open long ago lost its agent, at a time that nobody knows. */
  #endHistory(): void {
    if (this.#unshown.size === 0) return;
    for (const span of [...this.tracker.open.values()]) {
      if (!this.#unshown.has(span.id)) continue;
      const isStale = span.startMs + this.tracker.timeoutMs(span) < this.#time.nowMs;
      if (isStale) this.tracker.abandon(span, span.startMs);
      else this.#bucketer.start(span);
    }
    this.#unshown.clear();
  }

  #show(span: Span): void {
    this.#deadlinesMs.set(span.id, this.#time.nowMs + this.tracker.timeoutMs(span));
    this.#restingIds.delete(span.id);
    if (this.isHistory) this.#unshown.set(span.id, true);
    else this.#bucketer.start(span);
  }

  #onStart(span: Span): void {
    this.#show(span);
    this.add({ type: 'span-started', span });
  }

  #onPause(span: Span): void {
    this.#rest(span, this.#time.nowMs + this.tracker.timeoutMs(span));
  }

  /** A call may really take hours, so it stays open for its result. Other work has lost its end. */
  #timeOut(span: Span, atMs: number): void {
    if (span.isToolCall && !this.tracker.isWaiting(span)) this.#rest(span, Infinity);
    else this.tracker.abandon(span, atMs);
  }

  /** The pet stops showing it. The log keeps it open, and its end says when it really ran. */
  #rest(span: Span, deadlineMs: number): void {
    this.#deadlinesMs.set(span.id, deadlineMs);
    this.#restingIds.add(span.id);
    this.#unshown.delete(span.id);
    this.#bucketer.end({ ...span, endMs: this.#time.nowMs, outcome: 'unknown' });
  }

  #onEnd(span: EndedSpan): void {
    const wasResting = this.#restingIds.delete(span.id);
    this.lastObservedMs = Math.max(this.lastObservedMs, span.endMs);
    const wasOpen = this.#deadlinesMs.delete(span.id);
    const isUnseen = this.#unshown.delete(span.id) || (this.isHistory && !wasOpen);
    // The pet has seen a resting call begin, and must not take its end for a repeat.
    if (!isUnseen) this.#bucketer.end(wasResting ? { ...span, isContinuation: true } : span);
    this.add({ type: 'span-ended', span });
  }

  #abandon(isOver: (span: Span) => boolean, atMs: number): void {
    for (const span of [...this.tracker.open.values()]) {
      if (isOver(span)) this.tracker.abandon(span, atMs);
    }
  }

  #seal(buckets: readonly Bucket[]): void {
    for (const bucket of buckets) this.#queue.add({ type: 'bucket', bucket });
  }
}
