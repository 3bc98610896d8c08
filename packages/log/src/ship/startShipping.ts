import type { PetError } from '@tidepet/core';
import { defer, find, firstValueFrom, race, repeat, takeUntil, type Observable } from 'rxjs';
import { hasCode } from '../errors.js';
import type { LogFrame, LogLocation, Store } from '../ports/store.js';
import { copyFrames } from './copyFrames.js';
import { asProblem, isRefusal } from './errors.js';
import type { Source } from './joinTarget.js';
import { aborted, pause } from './pause.js';
import { withSource } from './withSource.js';

const DEFAULT_INTERVAL_MS = 500;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 10_000;
const LONGEST_RETRY_WHILE_FINISHING_MS = 500;

export interface ShippingOptions {
  /** It need not exist yet. Its store stays open. */
  readonly from: LogLocation;
  /**
   * Called for each attempt, and the store that it gives is closed after that attempt. To share
   * one store between logs, give it a `close` that does nothing.
   */
  readonly openTarget: () => Promise<LogLocation>;
  /**
   * Called when the target holds another log, for the next name to try; `openTarget` must give that
   * name from then on. With no name, shipping ends.
   */
  readonly nextName?: (() => string | undefined) | undefined;
  /** Told once of each outage, and of a refusal that ends the shipping. */
  readonly onWarning?: ((warning: PetError) => void) | undefined;
  /** The least time between two appends: longer means fewer messages and more lag. Default 500. */
  readonly intervalMs?: number | undefined;
}

export interface ShippingStatus {
  readonly shippedFrames: number;
  /** False until the target has answered and taken this log. */
  readonly hasReachedTarget: boolean;
  /** Why the latest attempt failed, until one gets further. */
  readonly problem: PetError | undefined;
}

export interface ShippingResult extends ShippingStatus {
  /** The frames that the target has not acknowledged. It may hold some of them. */
  readonly unshippedFrames: number;
}

export interface FinishOptions {
  /** Cuts the wait short. */
  readonly signal?: AbortSignal | undefined;
  /** A target that has never taken this log gets one more attempt, and not the whole wait. */
  readonly givesUpIfUnreached?: boolean | undefined;
}

export interface Shipping {
  readonly status: ShippingStatus;
  /** Ships what the log holds by now, for at most `waitMs`, and then stops. It never rejects. */
  finish(waitMs: number, options?: FinishOptions): Promise<ShippingResult>;
}

/** True if the log has not been started yet. */
function isNotStarted(error: unknown): boolean {
  return hasCode(error, 'log-not-found') || hasCode(error, 'log-empty');
}

class Shipper implements Shipping {
  readonly #options: ShippingOptions;
  readonly #finishing = new AbortController();
  readonly #stopping = new AbortController();
  readonly #running: Promise<unknown>;
  #result: Promise<ShippingResult> | undefined;
  #targetStore: Store | undefined;
  #shippedFrames = 0;
  #shippedPosition: number | undefined;
  #problem: PetError | undefined;
  #retryMs = FIRST_RETRY_MS;
  #givesUpIfUnreached = false;

  constructor(options: ShippingOptions) {
    this.#options = options;
    const attempts$ = defer(() => this.#attempt()).pipe(
      repeat({ delay: () => this.#backOff() }),
      takeUntil(aborted(this.#stopping.signal)),
      find((isOver) => isOver),
    );
    this.#running = firstValueFrom(attempts$);
  }

  get status(): ShippingStatus {
    const hasReachedTarget = this.#shippedPosition !== undefined;
    return { shippedFrames: this.#shippedFrames, hasReachedTarget, problem: this.#problem };
  }

  finish(waitMs: number, options: FinishOptions = {}): Promise<ShippingResult> {
    return (this.#result ??= this.#finish(waitMs, options));
  }

  async #finish(waitMs: number, options: FinishOptions): Promise<ShippingResult> {
    this.#givesUpIfUnreached = options.givesUpIfUnreached ?? false;
    this.#retryMs = FIRST_RETRY_MS;
    this.#finishing.abort();
    await firstValueFrom(race(this.#running, pause(waitMs, options.signal)));
    this.#stopping.abort();
    // Closing the store ends an append that still waits for an answer.
    await this.#closeTarget();
    const unshippedFrames = await this.#countUnshipped();
    return { ...this.status, unshippedFrames };
  }

  /** The wait before the next attempt, which doubles each time. Finishing cuts a long one short. */
  #backOff(): Observable<unknown> {
    const isFinishing = this.#finishing.signal.aborted;
    // The jitter keeps many machines from all coming back at once.
    const delayMs = this.#retryMs * (0.5 + Math.random() / 2);
    const longestMs = isFinishing ? LONGEST_RETRY_WHILE_FINISHING_MS : LONGEST_RETRY_MS;
    this.#retryMs = Math.min(2 * this.#retryMs, longestMs);
    return pause(delayMs, isFinishing ? undefined : this.#finishing.signal);
  }

  /** True if there is nothing more to try. */
  async #attempt(): Promise<boolean> {
    const isLast = this.#finishing.signal.aborted;
    let hasSource = false;
    try {
      await withSource(this.#options.from, (source) => {
        hasSource = true;
        return this.#ship(source).finally(() => this.#closeTarget());
      });
      return true;
    } catch (error) {
      if (!hasSource && isNotStarted(error)) return isLast;
      const problem = asProblem(error);
      if (!this.#stopping.signal.aborted) this.#report(problem);
      return isRefusal(problem) || (this.#givesUpIfUnreached && !this.status.hasReachedTarget);
    }
  }

  async #ship(source: Source): Promise<void> {
    this.#stopping.signal.throwIfAborted();
    const to = await this.#options.openTarget();
    this.#targetStore = to.store;
    await this.#copy(source, to);
    this.#problem = undefined;
  }

  async #copy(source: Source, to: LogLocation): Promise<void> {
    const { nextName, intervalMs = DEFAULT_INTERVAL_MS } = this.#options;
    const { signal } = this.#stopping;
    signal.throwIfAborted();
    try {
      await copyFrames(source, to, {
        followUntil: this.#finishing.signal,
        signal,
        intervalMs,
        onShipped: (endPosition, frames) => this.#noteShipped(endPosition, frames),
      });
    } catch (error) {
      const name = asProblem(error).code === 'ship-other-log' ? nextName?.() : undefined;
      if (name === undefined) throw error;
      await this.#copy(source, { store: to.store, name });
    }
  }

  #noteShipped(endPosition: number, frames: readonly LogFrame[]): void {
    this.#shippedPosition = endPosition;
    if (frames.length === 0) return;
    this.#shippedFrames += frames.length;
    this.#problem = undefined;
    this.#retryMs = FIRST_RETRY_MS;
  }

  #report(problem: PetError): void {
    const isNews = problem.code !== this.#problem?.code;
    this.#problem = problem;
    try {
      if (isNews) this.#options.onWarning?.(problem);
    } catch {
      // A faulty listener must not end the shipping.
    }
  }

  async #closeTarget(): Promise<void> {
    const store = this.#targetStore;
    this.#targetStore = undefined;
    await store?.close().catch(() => undefined);
  }

  async #countUnshipped(): Promise<number> {
    let count = 0;
    try {
      await withSource(this.#options.from, async ({ reader, firstPosition }) => {
        const fromPosition = Math.max(firstPosition, this.#shippedPosition ?? 0);
        for await (const frames of reader.read({ fromPosition })) count += frames.length;
      });
    } catch (error) {
      if (!isNotStarted(error)) this.#problem = asProblem(error);
    }
    return count;
  }
}

/**
 * Follows a growing log and copies it to a target, in order, through outages. It reads only what
 * is already in the log, so it never slows or fails the log's writer.
 */
export function startShipping(options: ShippingOptions): Shipping {
  return new Shipper(options);
}
