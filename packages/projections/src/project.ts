import type { LogReader } from '@tidepet/log';
import type { Projection } from '@tidepet/plugin-api';
import { defer, distinctUntilChanged, map, type Observable } from 'rxjs';
import { Fold } from './fold.js';
import { observeBatches } from './logCursor.js';

export interface ProjectOptions {
  /** Goes on as the log grows, until it is unsubscribed. */
  readonly follow?: boolean | undefined;
}

/**
 * A projection's state over a log: the initial one, then each change, once for a batch of events.
 * Without `follow` it completes at the log's end, so `lastValueFrom` gives the final state.
 */
export function project<State>(
  reader: LogReader,
  projection: Projection<State>,
  { follow = false }: ProjectOptions = {},
): Observable<State> {
  return defer(() => {
    const fold = new Fold(projection, reader.origin);
    return observeBatches(reader, follow).pipe(
      map(({ events }) => {
        fold.add(events);
        return fold.state;
      }),
      distinctUntilChanged(projection.equals?.bind(projection)),
    );
  });
}
