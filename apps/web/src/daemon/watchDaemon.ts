import type { Channel } from '@tidepet/core';
import { catchError, concat, defer, of, repeat, scan, switchMap, type Observable } from 'rxjs';
import { HIDDEN_POLL_MS, isVisible$, request, RETRY_MS, serverEvents } from './api.js';

export const PET_STATES = ['needs-you', 'working', 'idle', 'ended', 'unreadable'] as const;

/** A pet as `GET /v1/pets` lists it. */
export interface ListedPet {
  readonly name: string;
  readonly state: (typeof PET_STATES)[number];
  readonly caption: string;
  readonly channel: Channel | null;
  readonly labels: Readonly<Record<string, string>>;
  readonly startedAtEpochMs: number | null;
  readonly lastActiveEpochMs: number | null;
  readonly waitingSinceEpochMs: number | null;
  readonly canTouch: boolean;
}

export interface DaemonView {
  /** While there is a problem, they are the last that were seen. */
  readonly pets: readonly ListedPet[];
  /** Why the page is not connected. */
  readonly problem?: unknown;
}

type Update =
  | { readonly pets: readonly ListedPet[] }
  | { readonly changed: readonly ListedPet[]; readonly removed: readonly string[] }
  | { readonly problem: unknown };

function applyUpdate({ pets }: DaemonView, update: Update): DaemonView {
  if ('problem' in update) return { pets, problem: update.problem };
  if ('pets' in update) return { pets: update.pets };
  const gone = new Set([...update.removed, ...update.changed.map(({ name }) => name)]);
  return { pets: [...pets.filter(({ name }) => !gone.has(name)), ...update.changed] };
}

/** The server's pets, kept up to date. It reconnects for as long as it is subscribed to. */
export function watchDaemon(): Observable<DaemonView> {
  // Asked before each stream, since an EventSource cannot say why it was refused.
  const listed$ = defer(() => request<Update>('v1/pets'));
  const streamed$ = concat(listed$, serverEvents<Update>('v1/pets/stream', ['pets', 'changes']));
  const polled$ = listed$.pipe(repeat({ delay: HIDDEN_POLL_MS }));
  return isVisible$.pipe(
    switchMap((isVisible) => (isVisible ? streamed$ : polled$)),
    catchError((problem: unknown) => of({ problem })),
    repeat({ delay: RETRY_MS }),
    scan(applyUpdate, { pets: [] }),
  );
}
