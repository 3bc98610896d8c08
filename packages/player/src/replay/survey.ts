import { originTick, type LogEvent } from '@tidepet/core';
import type { EventBatch, LogReader } from '@tidepet/log';
import { SummaryBuilder, TimelineBuilder, type Summary } from '@tidepet/projections';
import type { Timeline } from '@tidepet/plugin-api';
import type { KnownBatches } from './eventFeed.js';

const RECENT_BATCHES = 32;

/** One pass over a log, for its timeline and summary, which can go on as the log grows. */
export class Survey implements KnownBatches {
  readonly #reader: LogReader;
  readonly #summary: SummaryBuilder;
  readonly #timeline: TimelineBuilder;
  readonly #recent = new Map<number, EventBatch>();
  #nextPosition: number | undefined;
  #isCaughtUp = false;

  constructor(reader: LogReader) {
    this.#reader = reader;
    this.#summary = new SummaryBuilder(reader.origin);
    this.#timeline = new TimelineBuilder(originTick(reader.origin));
  }

  get endPosition(): number | undefined {
    return this.#isCaughtUp ? this.#nextPosition : undefined;
  }

  /** It has read all that the log held when it began, or all of it that can be read. */
  get isCaughtUp(): boolean {
    return this.#isCaughtUp;
  }

  get endTick(): number {
    return this.#summary.endTick;
  }

  get isFinished(): boolean {
    return this.#summary.isFinished;
  }

  batchAt(position: number): EventBatch | undefined {
    return this.#recent.get(position);
  }

  timeline(endTick = this.endTick): Timeline {
    return this.#timeline.timeline(endTick);
  }

  summary(): Summary {
    return this.#summary.summary();
  }

  async catchUp(
    signal?: AbortSignal,
    onEvents?: (events: readonly LogEvent[]) => void,
  ): Promise<void> {
    try {
      await this.#read(false, signal, onEvents);
    } finally {
      this.#isCaughtUp = true;
    }
  }

  follow(signal: AbortSignal, onEvents: (events: readonly LogEvent[]) => void): Promise<void> {
    return this.#read(true, signal, onEvents);
  }

  async #read(
    follow: boolean,
    signal: AbortSignal | undefined,
    onEvents: ((events: readonly LogEvent[]) => void) | undefined,
  ): Promise<void> {
    const fromPosition = this.#nextPosition;
    for await (const batch of this.#reader.read({ fromPosition, follow, signal })) {
      for (const event of batch.events) {
        this.#summary.add(event);
        this.#timeline.add(event);
      }
      this.#recent.set(batch.position, batch);
      this.#recent.delete(batch.position - RECENT_BATCHES);
      this.#nextPosition = batch.position + 1;
      onEvents?.(batch.events);
      if (signal?.aborted) return;
    }
  }
}
