import { defer, distinctUntilChanged, map } from 'rxjs';
import { Fold } from './fold.js';
import { observeBatches } from './logCursor.js';
/**
 * A projection's state over a log: the initial one, then each change, once for a batch of events.
 * Without `follow` it completes at the log's end, so `lastValueFrom` gives the final state.
 */
export function project(reader, projection, { follow = false } = {}) {
    return defer(() => {
        const fold = new Fold(projection, reader.origin);
        return observeBatches(reader, follow).pipe(map(({ events }) => {
            fold.add(events);
            return fold.state;
        }), distinctUntilChanged());
    });
}
