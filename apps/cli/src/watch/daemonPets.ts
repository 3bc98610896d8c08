import { createDaemonStore, type PetList } from '@tidepet/client';
import { discoverAgents } from '@tidepet/client/internal';
import { findDaemon, type DaemonPaths } from '@tidepet/daemon/internal';
import {
  catchError,
  defer,
  ignoreElements,
  merge,
  of,
  repeat,
  switchMap,
  takeWhile,
  type Observable,
} from 'rxjs';

const RETRY_MS = 1000;

async function connect(paths: DaemonPaths): Promise<Observable<PetList | undefined>> {
  const daemon = await findDaemon(paths);
  if (daemon === undefined) return of(undefined);
  // The list is shown at once, while the daemon looks through the session folders.
  const discovery$ = defer(() => discoverAgents(daemon)).pipe(ignoreElements());
  return merge(createDaemonStore(daemon).pets$, discovery$);
}

/**
 * The list of the folder's daemon, or undefined while it cannot be heard. The address is read
 * afresh after each loss, since the next daemon may have another port.
 */
export function daemonPets(paths: DaemonPaths): Observable<PetList | undefined> {
  return defer(() => connect(paths)).pipe(
    switchMap((lists$) => lists$),
    takeWhile((list) => list?.problem === undefined, true),
    catchError(() => of(undefined)),
    repeat({ delay: RETRY_MS }),
  );
}
