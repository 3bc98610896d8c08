import { PetError } from '@tidepet/core';
import type { LogHeader, ReadOptions, Store, StoredFrame, StoreReader } from '@tidepet/log';
import {
  defer,
  EMPTY,
  filter,
  firstValueFrom,
  fromEvent,
  map,
  retry,
  switchMap,
  takeUntil,
  throwError,
  timer,
  type Observable,
} from 'rxjs';
import { bytesOfBase64 } from '../pets/base64.js';
import {
  HIDDEN_POLL_MS,
  isUnreachable,
  isVisible$,
  petPath,
  request,
  RETRY_MS,
  serverEvents,
} from './api.js';
import { valuesOf } from './valuesOf.js';

type WireFrame = Omit<StoredFrame, 'bytes'> & { readonly bytes: string };

interface Page {
  readonly frames: readonly WireFrame[];
  readonly isEnd?: boolean;
}

function frameOf(frame: WireFrame): StoredFrame {
  return { ...frame, bytes: bytesOfBase64(frame.bytes) };
}

function query(parameters: Readonly<Record<string, number | undefined>>): string {
  return Object.entries(parameters)
    .filter(([, value]) => Number.isFinite(value))
    .map(([key, value]) => `${key}=${value}`)
    .join('&');
}

function logReplaced(log: string): PetError {
  return new PetError({
    code: 'log-replaced',
    message: 'The server now has another log of this name.',
    place: { log },
    remedy: 'Choose the pet again, or reload the page.',
  });
}

/** A pet's log over HTTP. Its reads outlast a lost connection, and go on where they were. */
class RemoteReader implements StoreReader {
  readonly header: LogHeader;
  readonly #name: string;
  readonly #closing = new AbortController();

  constructor(name: string, header: LogHeader) {
    this.#name = name;
    this.header = header;
  }

  async *read(options: ReadOptions = {}): AsyncGenerator<StoredFrame[]> {
    const stop = AbortSignal.any([this.#closing.signal, options.signal ?? this.#closing.signal]);
    let from = options.fromPosition;
    let isEnd = false;
    while (!isEnd && !stop.aborted) {
      // A read from the start is most often for the origin alone.
      const limit = from === undefined ? 1 : undefined;
      const page = await this.#get<Page>(`frames?${query({ from, limit })}`, stop);
      const last = page?.frames.at(-1);
      if (page === undefined || last === undefined) break;
      from = last.position + 1;
      isEnd = page.isEnd === true;
      yield page.frames.map(frameOf);
    }
    if (options.follow) yield* valuesOf(this.#persist(this.#follow(from), stop));
  }

  async findCheckpoint(tick: number, before?: number): Promise<StoredFrame | undefined> {
    const path = `checkpoint?${query({ tick: Math.min(tick, Number.MAX_SAFE_INTEGER), before })}`;
    const answer = await this.#get<{ frame: WireFrame | null }>(path, this.#closing.signal);
    return answer?.frame ? frameOf(answer.frame) : undefined;
  }

  async close(): Promise<void> {
    this.#closing.abort();
  }

  /** Each subscription starts after the last frame that any before it gave. */
  #follow(firstPosition: number | undefined): Observable<StoredFrame[]> {
    let from = firstPosition;
    const path = (route: string): string => `${petPath(this.#name)}/${route}?${query({ from })}`;
    const streamed$ = defer(() => serverEvents<Page>(path('stream'), ['frames']));
    const polled$ = timer(0, HIDDEN_POLL_MS).pipe(switchMap(() => request<Page>(path('frames'))));
    return isVisible$.pipe(
      switchMap((isVisible) => (isVisible ? streamed$ : polled$)),
      filter(({ frames }) => frames.length > 0),
      map(({ frames }) => {
        from = (frames.at(-1) as WireFrame).position + 1;
        return frames.map(frameOf);
      }),
    );
  }

  /** Undefined once `stop` aborts. */
  #get<Answer>(route: string, stop: AbortSignal): Promise<Answer | undefined> {
    const answer$ = defer(() => request<Answer>(`${petPath(this.#name)}/${route}`));
    return firstValueFrom(this.#persist(answer$, stop), { defaultValue: undefined });
  }

  #persist<Value>(source$: Observable<Value>, stop: AbortSignal): Observable<Value> {
    if (stop.aborted) return EMPTY;
    const whenUnreachable = (error: unknown): Observable<unknown> =>
      isUnreachable(error) ? timer(RETRY_MS) : throwError(() => error);
    const reconnected$ = defer(() => this.#checkSameLog()).pipe(retry({ delay: whenUnreachable }));
    const recover = (error: unknown): Observable<unknown> =>
      whenUnreachable(error).pipe(switchMap(() => reconnected$));
    return source$.pipe(retry({ delay: recover }), takeUntil(fromEvent(stop, 'abort')));
  }

  async #checkSameLog(): Promise<void> {
    const { logId } = await headerOf(this.#name);
    if (logId !== this.header.logId) throw logReplaced(this.#name);
  }
}

async function headerOf(name: string): Promise<LogHeader> {
  return (await request<{ header: LogHeader }>(petPath(name))).header;
}

function refuseWriting(): never {
  throw new TypeError("A server's logs can only be read.");
}

/** The logs of the page's own server. */
export const remoteStore: Store = {
  async list() {
    const { pets } = await request<{ pets: { name: string }[] }>('v1/pets');
    return pets.map(({ name }) => name).sort();
  },
  openReader: async (name) => new RemoteReader(name, await headerOf(name)),
  create: async () => refuseWriting(),
  openWriter: async () => refuseWriting(),
  close: async () => undefined,
};
