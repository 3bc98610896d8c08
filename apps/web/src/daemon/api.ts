import { isRecord, PetError } from '@tidepet/core';
import { defer, distinctUntilChanged, fromEvent, map, Observable, startWith } from 'rxjs';

/** Answers that say "not now" rather than "no". */
const PASSING_STATUSES = [429, 502, 503, 504];

export const RETRY_MS = 1000;
/** A hidden tab polls, since a browser has only six connections to a server for all its tabs. */
export const HIDDEN_POLL_MS = 1000;

export const isVisible$ = defer(() => fromEvent(document, 'visibilitychange')).pipe(
  startWith(undefined),
  map(() => !document.hidden),
  distinctUntilChanged(),
);

function unreachable(cause?: unknown): PetError {
  return new PetError({
    code: 'daemon-unreachable',
    message: 'The daemon does not answer.',
    remedy: 'Start it again with `tidepet ui`. This page reconnects by itself.',
    cause,
  });
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof PetError && error.code === 'daemon-unreachable';
}

function errorOf(body: unknown): PetError {
  const error = isRecord(body) && isRecord(body.error) ? body.error : body;
  if (!isRecord(error) || typeof error.code !== 'string') return unreachable();
  return new PetError({
    code: error.code,
    message: String(error.message),
    check: typeof error.check === 'string' ? error.check : undefined,
    remedy: String(error.remedy),
  });
}

/** One request to the page's own server. A refusal is thrown as the server's own typed error. */
export async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(path, { cache: 'no-store', ...init });
    if (PASSING_STATUSES.includes(response.status)) throw unreachable();
    const body: unknown = response.status === 204 ? undefined : await response.json();
    if (response.ok) return body as Answer;
    throw errorOf(body);
  } catch (error) {
    throw error instanceof PetError ? error : unreachable(error);
  }
}

/** The data of a stream's events of these names. It fails when the stream breaks. */
export function serverEvents<Data>(path: string, names: readonly string[]): Observable<Data> {
  return new Observable((subscriber) => {
    const source = new EventSource(path);
    for (const name of names) {
      source.addEventListener(name, ({ data }) => subscriber.next(JSON.parse(data) as Data));
    }
    source.addEventListener('problem', ({ data }) => subscriber.error(errorOf(JSON.parse(data))));
    source.addEventListener('error', () => subscriber.error(unreachable()));
    return () => source.close();
  });
}

export function petPath(name: string): string {
  return `v1/pets/${encodeURIComponent(name)}`;
}
