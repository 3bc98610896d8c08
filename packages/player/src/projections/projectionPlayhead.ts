import type { LogReader } from '@tidepet/log';
import { evolve, projectionFailure } from '@tidepet/projections';
import { distinctUntilChanged, ReplaySubject, type Observable } from 'rxjs';
import { EventFeed, type KnownBatches } from '../replay/eventFeed.js';
import { playedTick, type ProjectionHistory, type Snapshot } from './projectionHistory.js';

interface Cursor<State> {
  readonly feed: EventFeed;
  state: State;
  tick: number;
}

/** One projection's state at the playhead: the fold of the log up to its first event that lies ahead. */
export class ProjectionPlayhead<State = unknown> {
  readonly #states = new ReplaySubject<State>(1);
  readonly #history: ProjectionHistory<State>;
  readonly #reader: LogReader;
  readonly #known: KnownBatches;
  #cursor: Cursor<State> | undefined;

  readonly states$: Observable<State>;

  constructor(history: ProjectionHistory<State>, reader: LogReader, known: KnownBatches) {
    this.#history = history;
    this.#reader = reader;
    this.#known = known;
    const { projection } = history.latest;
    this.states$ = this.#states.pipe(distinctUntilChanged(projection.equals?.bind(projection)));
  }

  /** Shows the state after all that has been read. */
  showLatest(): void {
    const { failure, state } = this.#history.latest;
    if (failure === undefined) this.#states.next(state);
    else this.#states.error(failure);
  }

  async moveTo(tick: number): Promise<void> {
    const snapshot = this.#history.snapshotBefore(tick);
    if (this.#history.latest.failure !== undefined) return this.showLatest();
    if (snapshot === undefined) return;
    const cursor = await this.#cursorFor(tick, snapshot);
    cursor.tick = tick;
    while (!this.#foldLoaded(cursor) && (await cursor.feed.refill()));
    this.#states.next(cursor.state);
  }

  async close(): Promise<void> {
    this.#states.complete();
    await this.#cursor?.feed.close();
  }

  /** Playing goes on from the cursor, and a jump starts again from a snapshot. */
  async #cursorFor(tick: number, snapshot: Snapshot<State>): Promise<Cursor<State>> {
    const cursor = this.#cursor;
    if (cursor !== undefined && cursor.tick <= tick && cursor.tick >= snapshot.tick) return cursor;
    await cursor?.feed.close();
    const feed = new EventFeed(this.#reader, snapshot.position, this.#known);
    return (this.#cursor = { feed, state: snapshot.state, tick });
  }

  /** False when it ran out of loaded events before it met one that lies ahead. */
  #foldLoaded(cursor: Cursor<State>): boolean {
    const { feed } = cursor;
    const { projection } = this.#history.latest;
    const { timing } = this.#reader.origin.pet;
    try {
      for (let event = feed.next; event !== undefined; event = feed.next) {
        if (playedTick(event, timing) > cursor.tick) return true;
        cursor.state = evolve(projection, cursor.state, event);
        feed.consume();
      }
      return false;
    } catch (error) {
      this.#states.error(projectionFailure(projection, error));
      return true;
    }
  }
}
