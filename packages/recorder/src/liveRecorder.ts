import {
  readInteraction,
  tickAtMs,
  tickToMs,
  touchEvent,
  type EndedSpan,
  type LogEvent,
  type TouchKind,
} from '@tidepet/core';
import { logError, type LogWriter } from '@tidepet/log';
import type { Observable } from 'rxjs';
import {
  isWait,
  type Clock,
  type Route,
  type Source,
  type FactDefinition,
  type FactOptions,
  type UsageReport,
  type Work,
  type WorkSink,
} from '@tidepet/plugin-api';
import { EventQueue } from './eventQueue.js';
import { NOT_YET_HASHED, saltedHashes } from './hashes.js';
import { LiveReaders, type FileReader } from './liveReaders.js';
import { LiveWork } from './liveWork.js';
import { LogClock } from './logClock.js';
import { Reactions, type ReactionHost } from './reactions/reactions.js';
import type { ReactionStates } from './reactions/reactionStates.js';
import type { OpenWork, Recorder, RecorderOptions } from './recorderTypes.js';
import { scrubFact } from './scrubFact.js';
import { UsageRecorder } from './usage/usageRecorder.js';
import { factOfStep } from './usage/usageStep.js';

const SALT_BYTES = 32;

export class LiveRecorder implements Recorder {
  readonly events$: Observable<LogEvent>;
  readonly usage: UsageRecorder;
  /** For a log that was resumed: when the last work that it already had ended. */
  storedUntilEpochMs: number | undefined;
  readonly #options: RecorderOptions;
  readonly #writer: LogWriter;
  readonly #clock: Clock;
  readonly #time: LogClock;
  readonly #queue: EventQueue;
  readonly #work: LiveWork;
  readonly #readers: LiveReaders;
  readonly #directSink: WorkSink;
  #reactions: Reactions | undefined;
  #closing: Promise<void> | undefined;

  constructor(writer: LogWriter, clock: Clock, options: RecorderOptions, earliestMs = 0) {
    this.#options = options;
    this.#writer = writer;
    this.#clock = clock;
    this.#time = new LogClock(clock, writer.pet.startedAtEpochMs ?? clock.epochMs(), earliestMs);
    const hashes = saltedHashes(options.salt ?? crypto.getRandomValues(new Uint8Array(SALT_BYTES)));
    this.#queue = new EventQueue(writer, (failure) => options.onWarning?.(failure));
    this.#work = new LiveWork({
      queue: this.#queue,
      clock,
      time: this.#time,
      hashes,
      workTimeoutMs: options.workTimeoutMs,
    });
    this.usage = new UsageRecorder({
      ...options,
      hashes,
      idPrefix: String(this.#time.nowMs),
      originEpochMs: writer.pet.startedAtEpochMs,
      defer: (task) => this.#work.deferred(task),
      onStep: (step) => this.#work.add(scrubFact(factOfStep(step), NOT_YET_HASHED)),
    });
    this.#readers = new LiveReaders(this.#work, this.usage, this.#time, hashes);
    const { builtInTools } = options;
    this.#directSink = this.#readers.sinkFor({ name: 'startWork', builtInTools });
    this.events$ = this.#queue.synced$;
    this.#work.schedule();
  }

  get nowMs(): number {
    return this.#time.peekMs();
  }

  /** The position after the last frame that is synced. */
  get syncedPosition(): number {
    return this.#writer.syncedPosition ?? 0;
  }

  get openSpanCount(): number {
    return this.#work.tracker.runningCount;
  }

  get waitingSinceMs(): number | undefined {
    return [...this.#work.tracker.open.values()].find(isWait)?.startMs;
  }

  get hasOpenCall(): boolean {
    return [...this.#work.tracker.open.values()].some((span) => span.isToolCall);
  }

  /** Carries on after an earlier recorder. The spans that it left open are closed, and not shown. */
  resume(ended: readonly EndedSpan[], abandoned: readonly EndedSpan[], observedMs: number): void {
    for (const span of [...ended, ...abandoned]) this.#work.tracker.remember(span);
    for (const span of abandoned) this.#queue.add({ type: 'span-ended', span });
    this.#queue.add({ type: 'resume', tick: tickAtMs(this.#time.nowMs) });
    this.#work.lastObservedMs = observedMs;
    const { startedAtEpochMs } = this.#writer.pet;
    if (ended.length > 0 && startedAtEpochMs)
      this.storedUntilEpochMs = startedAtEpochMs + observedMs;
  }

  /** For a route that may be late to tell what a resumed log had from another. */
  ignoreStored(route: Route): void {
    this.#readers.merger.storedUntilEpochMs.set(route, this.storedUntilEpochMs ?? -Infinity);
  }

  /** `states` must hold all that the log had before this recorder. */
  startReactions(states: ReactionStates): void {
    const { name, plugins = [], stopAgent, onWarning } = this.#options;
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
      onWarning: (warning) => onWarning?.(warning),
    };
    const reactions = new Reactions(host, states);
    this.#reactions = reactions;
    this.events$.subscribe((event) => reactions.add(event, this.#work.history.has(event)));
    for (const plugin of plugins) reactions.start(plugin);
  }

  /** Resolves once all is synced, and reactions have nothing more to record. */
  async drain(): Promise<void> {
    if (this.usage.pending) await this.usage.pending;
    return this.#queue.drain();
  }

  record(source: Source, record: unknown): boolean {
    return this.#report(() => this.#readers.readerOf(source).read(record));
  }

  /** Gives a session file a reader of its own. It throws what `record` does. */
  openFile(source: Source, name: string): FileReader {
    const read = this.#report(() => this.#readers.openFile(source, name));
    return (record, age) => this.#report(() => read(record, age));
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
    try {
      this.#work.catchUp();
      this.#readers.finish();
      if (this.usage.pending) await this.usage.pending;
      this.usage.finish();
    } finally {
      this.#work.close();
      this.#queue.send();
      const durationMs = this.#work.lastObservedMs;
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
    this.#work.catchUp();
    try {
      return report();
    } finally {
      this.#work.schedule();
    }
  }

  #addFact(definition: FactDefinition<unknown>, data: unknown, options?: FactOptions): void {
    if (!this.#closing) this.#work.catchUp();
    this.#directSink.record?.(definition, data, options);
  }

  #addTouch(kind: TouchKind, x: number, y: number): void {
    this.#work.catchUp();
    const timeMs = tickToMs(tickAtMs(this.#time.nowMs) + 1);
    this.#queue.add(touchEvent(readInteraction({ timeMs, kind, x, y })));
  }
}
