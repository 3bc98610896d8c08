import type { PetWorld } from '@tidepet/core';
import { defer, type Observable } from 'rxjs';

/** A world's chunked export. Each subscription takes a snapshot of its own. */
export function observeChunks(world: PetWorld, completed = false): Observable<string> {
  return defer(() => world.recordingChunks(completed));
}
