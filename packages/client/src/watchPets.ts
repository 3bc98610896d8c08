import type { PetError } from '@tidepet/core';
import type { Alert, PetStatus } from '@tidepet/projections';
import { catchError, defer, finalize, from, of, repeat, retry, scan, type Observable } from 'rxjs';
import { RETRY_MS, type Connection } from './connection.js';

export interface PetList {
  /** In no set order. While there is a problem, they are the last that were seen. */
  readonly pets: readonly PetStatus[];
  /** Those raised since the list before this one. None is repeated, and none is from the past. */
  readonly alerts?: readonly Alert[] | undefined;
  /** Why the daemon cannot be heard at present. */
  readonly problem?: PetError;
}

interface Changes {
  readonly changed: readonly PetStatus[];
  readonly removed: readonly string[];
  readonly alerts?: readonly Alert[];
}

type Update = { readonly pets: readonly PetStatus[] } | Changes | { readonly problem: PetError };

function applyUpdate({ pets }: PetList, update: Update): PetList {
  if ('problem' in update) return { pets, problem: update.problem };
  if ('pets' in update) return { pets: update.pets };
  const { changed, removed, alerts } = update;
  const gone = new Set([...removed, ...changed.map(({ name }) => name)]);
  return { pets: [...pets.filter(({ name }) => !gone.has(name)), ...changed], alerts };
}

export function watchPets(connection: Connection): Observable<PetList> {
  const streamed$ = defer(() => {
    const left = new AbortController();
    const updates = connection.stream<Update>('v1/pets/stream', left.signal);
    return from(updates).pipe(finalize(() => left.abort()));
  });
  return streamed$.pipe(
    // A stream may be lost while the daemon is well, as when a laptop wakes.
    retry({ count: 1, delay: RETRY_MS / 10, resetOnSuccess: true }),
    catchError((problem: PetError) => of({ problem })),
    repeat({ delay: RETRY_MS }),
    scan(applyUpdate, { pets: [] }),
  );
}
