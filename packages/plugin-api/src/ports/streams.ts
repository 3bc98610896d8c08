import type { Frame, LogEvent, PetError, Voice } from '@tidepet/core';
import type { Observable } from 'rxjs';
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
}
