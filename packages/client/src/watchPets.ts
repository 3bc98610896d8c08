import type { PetError } from '@tidepet/core';
import type { PetStatus } from '@tidepet/projections';
import {
  catchError,
  defer,
  finalize,
  from,
  of,
  repeat,
  scan,
  switchMap,
  type Observable,
} from 'rxjs';
import { RETRY_MS, type Connection } from './connection.js';
import { HIDDEN_POLL_MS, isVisible$ } from './visibility.js';

export interface PetList {
  /** In no set order. While there is a problem, they are the last that were seen. */
  readonly pets: readonly PetStatus[];
  /** Why the daemon cannot be heard at present. */
  readonly problem?: PetError;
}

type Update =
  | { readonly pets: readonly PetStatus[] }
  | { readonly changed: readonly PetStatus[]; readonly removed: readonly string[] }
  | { readonly problem: PetError };

function applyUpdate({ pets }: PetList, update: Update): PetList {
  if ('problem' in update) return { pets, problem: update.problem };
  if ('pets' in update) return { pets: update.pets };
  const gone = new Set([...update.removed, ...update.changed.map(({ name }) => name)]);
  return { pets: [...pets.filter(({ name }) => !gone.has(name)), ...update.changed] };
}

export function watchPets(connection: Connection): Observable<PetList> {
  const streamed$ = defer(() => {
    const left = new AbortController();
    const updates = connection.stream<Update>('v1/pets/stream', left.signal);
    return from(updates).pipe(finalize(() => left.abort()));
  });
  const polled$ = defer(() => connection.get<Update>('v1/pets')).pipe(
    repeat({ delay: HIDDEN_POLL_MS }),
  );
  return isVisible$.pipe(
    switchMap((isVisible) => (isVisible ? streamed$ : polled$)),
    catchError((problem: PetError) => of({ problem })),
    repeat({ delay: RETRY_MS }),
    scan(applyUpdate, { pets: [] }),
  );
}
