import { readLogEvent, systemCodeOf, type FactEvent, type LogEvent } from '@tidepet/core';
import {
  codecFor,
  createLog,
  openLog,
  type Codec,
  type LogFrame,
  type OpenLogOptions,
  type StoreWriter,
} from '@tidepet/log';
import { SerialQueue, type Projection } from '@tidepet/plugin-api';
import { GuardedFold, LogCursor } from '@tidepet/projections';
import {
  defer,
  distinctUntilChanged,
  exhaustMap,
  filter,
  firstValueFrom,
  interval,
  map,
  merge,
  retry,
  share,
  startWith,
  Subject,
  switchMap,
  throwError,
  timer,
  type Observable,
} from 'rxjs';
import { saltedHashes } from '../hashes.js';
import { scrubFact, type GivenFact } from '../scrubFact.js';

const POLL_MS = 1000;
const MAX_PAUSE_MS = 50;
/** With those pauses, about half a minute. */
const LOCK_TRIES = 1200;
/** A writer moves the last file, so a read that fails is tried again. */
const READ_TRIES = 5;
const ABSENT_CODES: unknown[] = ['log-not-found', 'log-empty'];
const BUSY_CODES: unknown[] = ['log-locked', 'log-exists'];

/** It is born at the epoch, so that a fact's `atMs` is the time on the wall clock. */
const BIRTH = {
  type: 'birth',
  pet: {
    expressionVersion: 2,
    timing: 'arrival',
    wild: false,
    format: 'companion',
    labels: {},
    startedAtEpochMs: 0,
  },
} as const;

export interface CompanionLogOptions extends OpenLogOptions {
  /** For a new log. */
  readonly codec: Codec;
}

/** The pauses are random, so that processes which collided once do not do so again. */
function retrying<Result>(
  attempt: () => Promise<Result>,
  count: number,
  mayPass: (error: unknown) => boolean,
): Promise<Result> {
  const delay = (error: unknown): Observable<unknown> =>
    mayPass(error) ? timer(Math.random() * MAX_PAUSE_MS) : throwError(() => error);
  return firstValueFrom(defer(attempt).pipe(retry({ count, delay })));
}

function unlessAbsent(error: unknown): undefined {
  if (!ABSENT_CODES.includes(systemCodeOf(error))) throw error;
}

/** A log of facts that many processes write. Each holds the store's lock for one append only. */
export class CompanionLog {
  readonly #options: CompanionLogOptions;
  readonly #writes = new SerialQueue();
  readonly #reads = new SerialQueue();
  readonly #folds = new Map<Projection, GuardedFold>();
  readonly #changes = new Subject<void>();
  /** It never emits: what a read finds goes to `#changes`. */
  readonly #polling$ = interval(POLL_MS).pipe(
    exhaustMap(() => this.#read()),
    filter(() => false),
    share(),
  );
  #batch: { readonly facts: GivenFact[]; readonly written: Promise<void> } | undefined;
  /** Kept for a projection that is asked for later. */
  #events: LogEvent[] = [];
  #logId: string | undefined;
  #nextPosition: number | undefined;

  constructor(options: CompanionLogOptions) {
    this.#options = options;
  }

  /** Resolves once the fact is synced, and in the projections. Facts that wait share one append. */
  append(fact: GivenFact): Promise<void> {
    if (this.#batch === undefined) {
      const facts: GivenFact[] = [];
      this.#batch = { facts, written: this.#writes.run(() => this.#write(facts)) };
    }
    this.#batch.facts.push(fact);
    return this.#batch.written;
  }

  /** The state over the whole log, and then each change, whoever made it. */
  observe<State>(projection: Projection<State>): Observable<State> {
    return defer(() => this.#read()).pipe(
      switchMap(() => merge(this.#changes, this.#polling$).pipe(startWith(undefined))),
      map(() => this.#stateOf(projection)),
      distinctUntilChanged(projection.equals?.bind(projection)),
    );
  }

  #stateOf<State>(projection: Projection<State>): State {
    let fold = this.#folds.get(projection);
    if (fold === undefined) {
      fold = new GuardedFold(projection, BIRTH);
      fold.add(this.#events);
      this.#folds.set(projection, fold);
    }
    if (fold.failure !== undefined) throw fold.failure;
    return fold.state as State;
  }

  async #write(facts: readonly GivenFact[]): Promise<void> {
    const isBusy = (error: unknown): boolean => BUSY_CODES.includes(systemCodeOf(error));
    const locking = retrying(() => this.#lock(), LOCK_TRIES, isBusy);
    const writer = await locking.finally(() => (this.#batch = undefined));
    try {
      await writer.append(await this.#framesOf(facts, writer), writer.nextPosition);
      // The facts are safe by now, so no later fault may make their caller record them again.
      if (this.#changes.observed) await this.#read().catch(() => undefined);
    } finally {
      await writer.close().catch(() => undefined);
    }
  }

  async #lock(): Promise<StoreWriter> {
    const { store, name } = this.#options;
    const writer = await store.openWriter(name).catch(unlessAbsent);
    if (writer !== undefined && writer.nextPosition > 0) return writer;
    await writer?.close();
    await (await createLog({ ...this.#options, birth: BIRTH })).close();
    return store.openWriter(name);
  }

  /** Every process must hash a text alike, so the salt is the log's own id. */
  async #framesOf(facts: readonly GivenFact[], { header }: StoreWriter): Promise<LogFrame[]> {
    const codec = codecFor(header, this.#options.codecs, { log: this.#options.name });
    const hashes = saltedHashes(new TextEncoder().encode(header.logId));
    const frames: LogFrame[] = [];
    for (const fact of facts) {
      const event = readLogEvent(scrubFact(fact, hashes)) as FactEvent;
      frames.push({ kind: 'events', tick: 0, bytes: await codec.encode([event]) });
    }
    return frames;
  }

  #read(): Promise<void> {
    const attempt = (): Promise<void> => this.#readNewEvents();
    return this.#reads.run(() => retrying(attempt, READ_TRIES, () => true));
  }

  async #readNewEvents(): Promise<void> {
    const reader = await openLog(this.#options).catch(unlessAbsent);
    if (reader === undefined) return;
    try {
      if (reader.header.logId !== this.#logId) this.#startAgain(reader.header.logId);
      await new LogCursor(reader, this.#nextPosition).read({}, ({ events, position }) => {
        this.#nextPosition = position + 1;
        this.#events.push(...events);
        for (const fold of this.#folds.values()) fold.add(events);
      });
    } finally {
      await reader.close();
    }
    this.#changes.next();
  }

  /** The log is new, or the user has deleted it and another has begun. */
  #startAgain(logId: string): void {
    this.#logId = logId;
    this.#nextPosition = undefined;
    this.#events = [];
    this.#folds.clear();
  }
}
