import type { LogEvent } from '@tidepet/core';
import type { EventBatch, LogReader } from '@tidepet/log';
import type { Projection, Timeline } from '@tidepet/plugin-api';
import {
  FailureList,
  LogCursor,
  SummaryBuilder,
  TimelineBuilder,
  withViews,
  type Failure,
  type PriceEvents,
  type Summary,
} from '@tidepet/projections';
import { ProjectionHistory } from '../projections/projectionHistory.js';
import type { KnownBatches } from './eventFeed.js';

const RECENT_BATCHES = 32;

type OnEvents = (events: readonly LogEvent[]) => void;

/** One pass over a log for all its projections, which can go on as the log grows. */
export class Survey implements KnownBatches {
  readonly #reader: LogReader;
  readonly #cursor: LogCursor;
  readonly #summary: SummaryBuilder;
  readonly #timeline: TimelineBuilder;
  readonly #failures: FailureList;
  readonly #onSurveyed: OnEvents | undefined;
  readonly #viewed: readonly ProjectionHistory[];
  readonly #recent = new Map<number, EventBatch>();
  #isCaughtUp = false;

  readonly histories: ProjectionHistory[];

  /** The summary includes what the projections' `view` returns. */
  constructor(
    reader: LogReader,
    projections: readonly Projection[] = [],
    onSurveyed?: OnEvents,
    price?: PriceEvents,
  ) {
    const { origin } = reader;
    this.#reader = reader;
    this.#cursor = new LogCursor(reader, undefined, price);
    this.#summary = new SummaryBuilder(origin);
    this.#timeline = new TimelineBuilder(origin);
    this.#failures = new FailureList(origin);
    this.#onSurveyed = onSurveyed;
    this.#viewed = projections.map((projection) => new ProjectionHistory(projection, origin));
    this.histories = [...this.#viewed];
  }

  get endPosition(): number | undefined {
    return this.#isCaughtUp ? this.#cursor.nextPosition : undefined;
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

  get failures(): readonly Failure[] {
    return this.#failures.items;
  }

  batchAt(position: number): EventBatch | undefined {
    return this.#recent.get(position);
  }

  timeline(endTick = this.endTick): Timeline {
    return this.#timeline.timeline(endTick);
  }

  summary(): Summary {
    const folds = this.#viewed.map((history) => history.latest);
    return withViews(this.#summary.summary(), folds);
  }

  async catchUp(signal?: AbortSignal, onEvents?: OnEvents): Promise<void> {
    try {
      await this.#cursor.read({ signal }, (batch) => this.#add(batch, onEvents));
    } finally {
      this.#isCaughtUp = true;
    }
  }

  follow(signal: AbortSignal, onEvents: OnEvents): Promise<void> {
    return this.#cursor.read({ follow: true, signal }, (batch) => this.#add(batch, onEvents));
  }

  /** Takes a projection that comes late. It reads what it has missed, then shares this pass. */
  async addProjection(projection: Projection, signal: AbortSignal): Promise<ProjectionHistory> {
    const history = new ProjectionHistory(projection, this.#reader.origin);
    const own = new LogCursor(this.#reader);
    do await own.read({ signal }, (batch) => history.add(batch));
    while (!signal.aborted && (own.nextPosition ?? 0) < (this.#cursor.nextPosition ?? 0));
    this.histories.push(history);
    return history;
  }

  #add(batch: EventBatch, onEvents: OnEvents | undefined): void {
    for (const event of batch.events) {
      this.#summary.add(event);
      this.#timeline.add(event);
      this.#failures.add(event);
    }
    this.#onSurveyed?.(batch.events);
    for (const history of this.histories) history.add(batch);
    this.#recent.set(batch.position, batch);
    this.#recent.delete(batch.position - RECENT_BATCHES);
    onEvents?.(batch.events);
  }
}
