import {
  LiveBucketer,
  readInteraction,
  tickAtMs,
  tickToMs,
  touchEvent,
  type EndedSpan,
  type LogEvent,
  type Outcome,
  type Span,
  type TouchKind,
} from '@tidepet/core';
import { logError, type LogWriter } from '@tidepet/log';
import type { Observable } from 'rxjs';
import {
  isWait,
  type Clock,
  type Source,
  type SourceReader,
  type FactDefinition,
  type FactOptions,
  type UsageReport,
  type Work,
  type WorkSink,
} from '@tidepet/plugin-api';
import { EventQueue } from './eventQueue.js';
import { NOT_YET_HASHED, saltedHashes, type Hashes } from './hashes.js';
import { LogClock } from './logClock.js';
import { Reactions, type ReactionHost } from './reactions/reactions.js';
import type { ReactionStates } from './reactions/reactionStates.js';
import { RecentSpanIds } from './recentSpanIds.js';
import {
  MAX_OPEN_SPANS,
  type OpenWork,
  type Recorder,
  type RecorderOptions,
} from './recorderTypes.js';
import type { Reporter } from './scrub.js';
import { factSink, scrubFact, type GivenFact } from './scrubFact.js';
import { UsageRecorder } from './usage/usageRecorder.js';
import { WorkTracker } from './workTracker.js';

const SALT_BYTES = 32;
const IDLE_CHECKPOINT_MS = 3_600_000;
/** A recorder that was held up for this long saw nothing meanwhile. */
const STALL_MS = 10_000;

export class LiveRecorder implements Recorder {
  readonly events$: Observable<LogEvent>;
  readonly usage: UsageRecorder;
  readonly #options: RecorderOptions;
  readonly #writer: LogWriter;
  readonly #clock: Clock;
  readonly #time: LogClock;
  readonly #hashes: Hashes;
  readonly #queue: EventQueue;
  readonly #bucketer: LiveBucketer;
  readonly #tracker: WorkTracker;
  readonly #readers = new Map<Source, SourceReader>();
  /** When each open span times out, counted from its arrival. */
  readonly #deadlinesMs = new Map<string, number>();
  #timer: { readonly isIdle: boolean; readonly cancel: () => void } | undefined;
  readonly #directSink: WorkSink;
  #reactions: Reactions | undefined;
  #lastObservedMs = 0;
  #closing: Promise<void> | undefined;

  constructor(writer: LogWriter, clock: Clock, options: RecorderOptions, earliestMs = 0) {
    this.#options = options;
    this.#writer = writer;
    this.#clock = clock;
    this.#time = new LogClock(clock, writer.pet.startedAtEpochMs ?? clock.epochMs(), earliestMs);
    this.#hashes = saltedHashes(options.salt ?? crypto.getRandomValues(new Uint8Array(SALT_BYTES)));
    this.#queue = new EventQueue(writer, (failure) => options.onNotice?.(failure));
    this.#bucketer = new LiveBucketer(this.#time.nowMs);
    this.#tracker = new WorkTracker({
      hashes: this.#hashes,
      idPrefix: String(this.#time.nowMs),
      maxOpenSpans: MAX_OPEN_SPANS,
      endedIds: new RecentSpanIds(),
      workTimeoutMs: options.workTimeoutMs,
      onStart: (span) => this.#onStart(span),
      onPause: (span) => this.#onPause(span),
      onEnd: (span, wasPaused) => this.#onEnd(span, wasPaused),
      onLateOutcome: (span, outcome) => this.#onLateOutcome(span, outcome),
    });
    this.usage = new UsageRecorder({
      ...options,
      hashes: this.#hashes,
      idPrefix: String(this.#time.nowMs),
      originEpochMs: writer.pet.startedAtEpochMs,
      onFact: (fact) => this.#queue.add(scrubFact(fact, NOT_YET_HASHED)),
    });
    this.#directSink = this.#sinkFor({ name: 'startWork', builtInTools: options.builtInTools });
    this.events$ = this.#queue.synced$;
    this.#schedule();
  }

  get nowMs(): number {
    return this.#time.peekMs();
  }

  /** The position after the last frame that is synced. */
  get syncedPosition(): number {
    return this.#writer.syncedPosition ?? 0;
  }

  get openSpanCount(): number {
    return this.#tracker.runningCount;
  }

  get waitingSinceMs(): number | undefined {
    return [...this.#tracker.open.values()].find(isWait)?.startMs;
  }

  /** Carries on after an earlier recorder. The spans that it left open are closed, and not shown. */
  resume(ended: readonly EndedSpan[], abandoned: readonly EndedSpan[], observedMs: number): void {
    for (const span of [...ended, ...abandoned]) this.#tracker.remember(span);
    for (const span of abandoned) this.#queue.add({ type: 'span-ended', span });
    this.#queue.add({ type: 'resume', tick: tickAtMs(this.#time.nowMs) });
    this.#lastObservedMs = observedMs;
  }

  /** `states` must hold all that the log had before this recorder. */
  startReactions(states: ReactionStates): void {
    const { name, plugins = [], stopAgent, onNotice } = this.#options;
    if (!plugins.some((plugin) => plugin.react)) return;
    const host: ReactionHost = {
      name,
      pet: this.#writer.pet,
      clock: this.#clock,
      stop: stopAgent,
      nowMs: () => this.nowMs,
      addFact: (definition, data, options) => this.#addFact(definition, data, options),
      // Nothing may move the world after the log's end.
      addTouch: (kind, x, y) => (this.#closing ? undefined : this.#addTouch(kind, x, y)),
      flush: () => this.flush(),
      warn: (warning) => onNotice?.(warning),
    };
    const reactions = new Reactions(host, states);
    this.#reactions = reactions;
    this.events$.subscribe((event) => reactions.add(event));
    for (const plugin of plugins) reactions.start(plugin);
  }

  /** Resolves once all is synced, and reactions have nothing more to record. */
  async drain(): Promise<void> {
    if (this.usage.pending) await this.usage.pending;
    return this.#queue.drain();
  }

  record(source: Source, record: unknown): boolean {
    return this.#report(() => this.#readerOf(source).read(record));
  }

  startWork(work: Work): OpenWork {
    const id = this.#report(() => this.#directSink.start(work));
    return {
      end: async (outcome) => {
        if (this.#closing) return;
        this.#report(() => this.#directSink.end(id, outcome));
        await this.flush();
      },
    };
  }

  async recordFact<Data>(
    fact: FactDefinition<Data>,
    data: Data,
    options?: FactOptions,
  ): Promise<void> {
    this.#refuseIfStopped();
    this.#addFact(fact, data, options);
    await this.flush();
  }

  async recordUsage(report: UsageReport): Promise<void> {
    this.#report(() => this.#directSink.usage?.(report));
    await this.flush();
  }

  async flush(): Promise<void> {
    if (this.usage.pending) await this.usage.pending;
    return this.#queue.flush();
  }

  async touch(kind: TouchKind, x: number, y: number): Promise<void> {
    this.#refuseIfStopped();
    this.#addTouch(kind, x, y);
    await this.flush();
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    this.#timer?.cancel();
    try {
      this.#catchUp();
      for (const reader of this.#readers.values()) reader.finish?.();
      if (this.usage.pending) await this.usage.pending;
      this.usage.finish();
    } finally {
      this.#abandon(() => true, this.#time.nowMs);
      this.#seal(this.#bucketer.sealUntil(this.#bucketer.sealsAtMs));
      this.#queue.send();
      const durationMs = this.#lastObservedMs;
      const tick = Math.max(this.#writer.endTick, tickAtMs(durationMs));
      this.#queue.add({ type: 'end', tick, durationMs });
      // Closing the queue reports a failed write.
      await this.#queue.drain().catch(() => undefined);
      this.#reactions?.close();
      await this.#queue.close();
    }
  }

  #refuseIfStopped(): void {
    if (this.#queue.failure !== undefined) throw this.#queue.failure;
    if (this.#closing)
      throw logError('log-closed', 'Its recorder was closed.', { log: this.#options.name });
  }

  /** Gives a sink its turn, with the clock up to date. */
  #report<Result>(report: () => Result): Result {
    this.#refuseIfStopped();
    this.#catchUp();
    try {
      return report();
    } finally {
      this.#schedule();
    }
  }

  #addFact(definition: FactDefinition<unknown>, data: unknown, options?: FactOptions): void {
    if (!this.#closing) this.#catchUp();
    this.#directSink.record?.(definition, data, options);
  }

  #addTouch(kind: TouchKind, x: number, y: number): void {
    this.#catchUp();
    const timeMs = tickToMs(tickAtMs(this.#time.nowMs) + 1);
    this.#queue.add(touchEvent(readInteraction({ timeMs, kind, x, y })));
  }

  #sinkFor(source: Reporter): WorkSink {
    const times = this.#time.timekeeper(source.hasRelativeTimes === true);
    const addFact = (fact: GivenFact): void => this.#queue.add(scrubFact(fact, this.#hashes));
    const facts = factSink(times.placeMs, addFact);
    const usage = this.usage.sinkFor(source.name, times.placeMs, facts);
    return { ...this.#tracker.sinkFor(source, times), ...facts, ...usage };
  }

  #readerOf(source: Source): SourceReader {
    const known = this.#readers.get(source);
    if (known !== undefined) return known;
    const reader = source.createReader(this.#sinkFor(source));
    this.#readers.set(source, reader);
    return reader;
  }

  #onStart(span: Span): void {
    this.#deadlinesMs.set(span.id, this.#time.nowMs + this.#tracker.timeoutMs(span));
    this.#bucketer.start(span);
    this.#queue.add({ type: 'span-started', span });
  }

  /** The pet stops showing it. The log keeps it open, and its end says when it really ran. */
  #onPause(span: Span): void {
    const { nowMs } = this.#time;
    this.#deadlinesMs.set(span.id, nowMs + this.#tracker.timeoutMs(span));
    this.#bucketer.end({ ...span, endMs: nowMs, outcome: 'unknown' });
  }

  #onEnd(span: EndedSpan, wasPaused = false): void {
    this.#lastObservedMs = Math.max(this.#lastObservedMs, span.endMs);
    this.#deadlinesMs.delete(span.id);
    // The pet has seen a paused call begin, and must not take its end for a repeat.
    this.#bucketer.end(wasPaused ? { ...span, isContinuation: true } : span);
    this.#queue.add({ type: 'span-ended', span });
  }

  /** A logged span is never revised, so a failure that comes late is an error of its own. */
  #onLateOutcome(span: EndedSpan, outcome: Outcome): void {
    const id = this.#hashes.spanId(`late ${span.id}`);
    if (outcome !== 'failed' || this.#tracker.hasEnded(id)) return;
    const { nowMs } = this.#time;
    const flags = { isToolCall: false, label: '', isContainer: false, isContinuation: true };
    const error = { ...span, ...flags, id, startMs: nowMs, endMs: nowMs, outcome };
    this.#tracker.remember(error);
    this.#onEnd({ ...error, channel: 'error' });
  }

  #abandon(isOver: (span: Span) => boolean, atMs: number): void {
    for (const span of [...this.#tracker.open.values()]) {
      if (isOver(span)) this.#tracker.abandon(span, atMs);
    }
  }

  #seal(buckets: ReturnType<LiveBucketer['sealUntil']>): void {
    for (const bucket of buckets) this.#queue.add({ type: 'bucket', bucket });
  }

  /** Seals what the clock has passed. After a sleep only a wait for a person is still true. */
  #catchUp(): void {
    const beforeMs = this.#time.nowMs;
    const hasJumped = this.#time.update();
    const { nowMs } = this.#time;
    if (hasJumped) this.#abandon((span) => !this.#tracker.isWaiting(span), beforeMs);
    if (nowMs < this.#bucketer.sealsAtMs) return;
    const isGap = hasJumped || nowMs - beforeMs > STALL_MS;
    this.#seal(isGap ? this.#bucketer.skipTo(nowMs) : this.#bucketer.sealUntil(nowMs));
    this.#abandon((span) => (this.#deadlinesMs.get(span.id) ?? 0) <= nowMs, nowMs);
  }

  #schedule(): void {
    const isIdle = this.#bucketer.isIdle && this.#tracker.runningCount === 0;
    if (this.#timer !== undefined && (isIdle || !this.#timer.isIdle)) return;
    this.#timer?.cancel();
    const delayMs = isIdle ? IDLE_CHECKPOINT_MS : this.#bucketer.sealsAtMs - this.#time.nowMs;
    const cancel = this.#clock.schedule(delayMs, () => {
      this.#timer = undefined;
      if (this.#queue.failure !== undefined) return;
      this.#catchUp();
      if (isIdle) this.#queue.advanceTo(tickAtMs(this.#time.nowMs));
      this.#schedule();
    });
    this.#timer = { isIdle, cancel };
  }
}
