import type { Frame, LogEvent, PetError, Voice } from '@tidepet/core';
import type { Observable } from 'rxjs';
import type { Projection } from './projection.js';
import type { Scene } from './renderer.js';

/** What a pet tells the world. */
export interface PetStreams {
  /** The log's events, from its origin. */
  readonly events$: Observable<LogEvent>;
  /** One for each tick that is played. */
  readonly frames$: Observable<Frame>;
  readonly voices$: Observable<Voice>;
  /** At most one for each redraw, starting with the present one. */
  readonly scenes$: Observable<Scene>;
  readonly warnings$: Observable<PetError>;
  /**
   * A projection's state at the playhead. It starts with the current value, and follows a seek.
   * For one that no plugin lists, the first value comes once the log has been read.
   */
  projection<State>(projection: Projection<State>): Observable<State>;
}
