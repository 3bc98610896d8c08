import {
  LiveBucketer,
  tickAtMs,
  type Bucket,
  type EndedSpan,
  type LogEvent,
  type Outcome,
  type Span,
} from '@tidepet/core';
import { correctionFact, type Clock } from '@tidepet/plugin-api';
import type { EventQueue } from './eventQueue.js';
import type { Hashes } from './hashes.js';
import type { LogClock } from './logClock.js';
import { RecentSpanIds } from './recentSpanIds.js';
import { MAX_OPEN_SPANS } from './recorderTypes.js';
import { WorkTracker } from './workTracker.js';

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
  readonly #unshown = new Map<string, Span>();
  #historyMs = 0;
  #timer: { readonly isIdle: boolean; readonly cancel: () => void } | undefined;

  constructor({ queue, clock, time, hashes, workTimeoutMs }: LiveWorkOptions) {
    this.#queue = queue;
    this.#clock = clock;
    this.#time = time;
    this.#bucketer = new LiveBucketer(time.nowMs);
    this.tracker = new WorkTracker({
      hashes,
      idPrefix: String(time.nowMs),
      maxOpenSpans: MAX_OPEN_SPANS,
      endedIds: new RecentSpanIds(),
      workTimeoutMs,
      onStart: (span) => this.#onStart(span),
      onPause: (span) => this.#onPause(span),
      onResume: (span) => this.#show({ ...span, isContinuation: true }),
      onEnd: (span, wasPaused) => this.#onEnd(span, wasPaused),
      onLateOutcome: (span, outcome) => this.correct(span.id, span.outcome, outcome),
    });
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
  correct(spanId: string, was: Outcome, outcome: Outcome): void {
    const atMs = this.#time.nowMs;
    this.add({ type: 'fact', kind: correctionFact.kind, atMs, data: { outcome, spanId, was } });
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
    this.#abandon((span) => (this.#deadlinesMs.get(span.id) ?? 0) <= nowMs, nowMs);
  }

  schedule(): void {
    const isIdle = this.#bucketer.isIdle && this.tracker.runningCount === 0;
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

  /** Ends open work as `unknown`, and seals the last bucket. */
  close(): void {
    this.#timer?.cancel();
    this.#abandon(() => true, this.#time.nowMs);
    this.#seal(this.#bucketer.sealUntil(this.#bucketer.sealsAtMs));
  }

  /** Work that was left open long ago lost its agent, at a time that nobody knows. */
  #endHistory(): void {
    for (const span of [...this.#unshown.values()]) {
      const isStale = span.startMs + this.tracker.timeoutMs(span) < this.#time.nowMs;
      if (isStale) this.tracker.abandon(span, span.startMs);
      else this.#bucketer.start(span);
    }
    this.#unshown.clear();
  }

  #show(span: Span): void {
    this.#deadlinesMs.set(span.id, this.#time.nowMs + this.tracker.timeoutMs(span));
    if (this.isHistory) this.#unshown.set(span.id, span);
    else this.#bucketer.start(span);
  }

  #onStart(span: Span): void {
    this.#show(span);
    this.add({ type: 'span-started', span });
  }

  /** The pet stops showing it. The log keeps it open, and its end says when it really ran. */
  #onPause(span: Span): void {
    const { nowMs } = this.#time;
    this.#deadlinesMs.set(span.id, nowMs + this.tracker.timeoutMs(span));
    this.#unshown.delete(span.id);
    this.#bucketer.end({ ...span, endMs: nowMs, outcome: 'unknown' });
  }

  #onEnd(span: EndedSpan, wasPaused: boolean): void {
    this.lastObservedMs = Math.max(this.lastObservedMs, span.endMs);
    const wasOpen = this.#deadlinesMs.delete(span.id);
    const isUnseen = this.#unshown.delete(span.id) || (this.isHistory && !wasOpen);
    // The pet has seen a paused call begin, and must not take its end for a repeat.
    if (!isUnseen) this.#bucketer.end(wasPaused ? { ...span, isContinuation: true } : span);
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
