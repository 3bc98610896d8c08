import type { LogReader } from '@tidepet/log';
import type { Projection } from '@tidepet/plugin-api';
import { EMPTY, from, switchMap, type Observable } from 'rxjs';
import type { Survey } from '../replay/survey.js';
import type { ProjectionHistory } from './projectionHistory.js';
import { ProjectionPlayhead } from './projectionPlayhead.js';

/** Every projection that a player keeps at its playhead. */
export class PlayheadProjections {
  readonly #reader: LogReader;
  readonly #survey: Survey;
  readonly #stop: AbortSignal;
  readonly #playheads = new Map<Projection, ProjectionPlayhead>();
  readonly #joining = new Map<Projection, Promise<ProjectionPlayhead | undefined>>();

  constructor(reader: LogReader, survey: Survey, stop: AbortSignal) {
    this.#reader = reader;
    this.#survey = survey;
    this.#stop = stop;
    for (const history of survey.histories) this.#add(history);
  }

  /** One that is new here reads the log first. Then `onJoined` must move it to the playhead. */
  observe<State>(projection: Projection<State>, onJoined: () => Promise<void>): Observable<State> {
    const playhead = this.#playheads.get(projection);
    if (playhead !== undefined) return playhead.states$ as Observable<State>;
    const joining = this.#joining.get(projection) ?? this.#join(projection, onJoined);
    this.#joining.set(projection, joining);
    // A failed read is reported to each subscriber, and there may be none.
    joining.catch(() => undefined);
    return from(joining).pipe(switchMap((joined) => joined?.states$ ?? EMPTY)) as Observable<State>;
  }

  /** Resolves once each projection that was asked for has read the log. */
  async joined(): Promise<void> {
    await Promise.allSettled(this.#joining.values());
  }

  showLatest(): void {
    for (const playhead of this.#playheads.values()) playhead.showLatest();
  }

  async moveTo(tick: number): Promise<void> {
    for (const playhead of this.#playheads.values()) await playhead.moveTo(tick);
  }

  async close(): Promise<void> {
    await this.joined();
    for (const playhead of this.#playheads.values()) await playhead.close();
  }

  async #join(
    projection: Projection,
    onJoined: () => Promise<void>,
  ): Promise<ProjectionPlayhead | undefined> {
    const history = await this.#survey.addProjection(projection, this.#stop);
    if (this.#stop.aborted) return undefined;
    const playhead = this.#add(history);
    await onJoined();
    return playhead;
  }

  #add(history: ProjectionHistory): ProjectionPlayhead {
    const playhead = new ProjectionPlayhead(history, this.#reader, this.#survey);
    this.#playheads.set(history.latest.projection, playhead);
    return playhead;
  }
}
