import { describeError, PetError } from '@tidepet/core';
import type { Codec, Store } from '@tidepet/log';
import { systemClock, type Clock, type Companion } from '@tidepet/plugin-api';
import { defer, firstValueFrom, from, of, tap, timeout, timer } from 'rxjs';
import { NOT_YET_HASHED } from '../hashes.js';
import { scrubFact } from '../scrubFact.js';
import { CompanionLog } from './companionLog.js';

/** It tells a companion's log from a run's, wherever the two share a store. */
export const COMPANION_SUFFIX = '.companion';

const NAME = /^[a-z\d][\w.-]{0,63}$/i;
/** How long the end of a run waits for its companions. */
const SETTLE_MS = 10_000;

/** Where companions' logs are kept. */
export interface CompanionStorage {
  readonly store: Store;
  /** For a new log. */
  readonly codec: Codec;
}

interface RunCompanionsOptions extends CompanionStorage {
  readonly codecs: readonly Codec[];
  readonly clock?: Clock | undefined;
  readonly onWarning?: ((warning: PetError) => void) | undefined;
}

/** The runs of one process share each log's reads and writes. */
const logsByStore = new WeakMap<Store, Map<string, CompanionLog>>();

function notStored(check: string, cause?: unknown): PetError {
  return new PetError({
    code: 'companion-unwritten',
    message: "A companion's fact may not have been stored.",
    check,
    remedy: "The run's own log is unharmed. Check the companions' folder, and who holds its lock.",
    cause,
  });
}

/** The companions that one run's reactions use, and what they have under way. */
export class RunCompanions {
  readonly #options: RunCompanionsOptions;
  readonly #pending = new Set<Promise<unknown>>();
  #hasWarned = false;
  #hasTimedOut = false;

  constructor(options: RunCompanionsOptions) {
    this.#options = options;
  }

  /** Its `record` throws at once for a bad fact. */
  open(name: string): Companion {
    const log = this.#logOf(name);
    const { clock = systemClock } = this.#options;
    return {
      record: (definition, data) => {
        const fact = { definition, data, atMs: Math.round(clock.epochMs()), agentId: undefined };
        // This checks it, and copies it, so that it cannot fail the others of its batch.
        const written = log.append({ ...fact, data: scrubFact(fact, NOT_YET_HASHED).data });
        this.#track(written.catch((error) => this.#warn(describeError(error), error)));
        return written;
      },
      projection: (projection) =>
        defer(() => {
          let onFirstState = (): void => undefined;
          this.#track(new Promise<void>((resolve) => (onFirstState = resolve)));
          return log.observe(projection).pipe(tap({ next: onFirstState, finalize: onFirstState }));
        }),
    };
  }

  /** Resolves once nothing is under way, or after a time limit. Undefined if nothing is now. */
  settled(): Promise<unknown> | undefined {
    if (this.#pending.size === 0 || this.#hasTimedOut) return undefined;
    const giveUp = defer(() => {
      this.#hasTimedOut = true;
      return of(this.#warn(`It was still waiting after ${SETTLE_MS / 1000} seconds.`));
    });
    const limit = timeout({ first: SETTLE_MS, with: () => giveUp });
    return firstValueFrom(from(this.#awaitPending()).pipe(limit));
  }

  async #awaitPending(): Promise<void> {
    while (this.#pending.size > 0) {
      await Promise.all(this.#pending);
      // A reaction that awaited one fact gets its turn to record the next.
      await firstValueFrom(timer(0));
    }
  }

  #track(work: Promise<unknown>): void {
    this.#pending.add(work);
    void work.then(() => this.#pending.delete(work));
  }

  #warn(check: string, cause?: unknown): void {
    if (!this.#hasWarned) this.#options.onWarning?.(notStored(check, cause));
    this.#hasWarned = true;
  }

  #logOf(name: string): CompanionLog {
    if (typeof name !== 'string' || !NAME.test(name)) {
      throw new Error(
        "A companion's name is up to 64 letters, digits, dots, dashes or underscores.",
      );
    }
    const { store, codec, codecs } = this.#options;
    const logs = logsByStore.get(store) ?? new Map<string, CompanionLog>();
    logsByStore.set(store, logs);
    const options = { store, codec, codecs: [codec, ...codecs], name: name + COMPANION_SUFFIX };
    const log = logs.get(name) ?? new CompanionLog(options);
    logs.set(name, log);
    return log;
  }
}
