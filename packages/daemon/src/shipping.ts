import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PetError } from '@tidepet/core';
import { startShipping, type Shipping, type Store } from '@tidepet/log';
import { MAX_SIBLINGS, siblingOf } from '@tidepet/history';
import {
  AsyncSubject,
  concat,
  concatMap,
  defer,
  delayWhen,
  EMPTY,
  exhaustMap,
  finalize,
  interval,
  lastValueFrom,
  merge,
  of,
  share,
  shareReplay,
  type Observable,
  type Subscription,
} from 'rxjs';
import { asPetError } from './errors.js';
import { createSubfolder } from './folder/files.js';

const BACKLOG_RETRY_MS = 15_000;
const REPEAT_WARNING_MS = 10 * 60_000;

export interface ShipperOptions {
  readonly from: Store;
  /** The shipper closes it. */
  readonly to: Store;
  /** Holds an empty file for each log that the target may not have whole, to outlast a crash. */
  readonly markerDirectory: string;
  /** How long a log that has closed may take to ship, before it joins the backlog. */
  readonly waitMs: number;
  /** A log that the target has never taken gets one attempt, and not the whole wait. */
  readonly givesUpIfUnreached?: boolean | undefined;
  readonly onWarning: (warning: PetError) => void;
}

/** Copies the daemon's logs to another store. Recording never waits for it. */
export class Shipper {
  readonly #options: ShipperOptions;
  /** The latest shipment of each log, until it is over. */
  readonly #shipments = new Map<string, Observable<void>>();
  /** Each open log, with what tells its shipment that it has closed. */
  readonly #open = new Map<string, AsyncSubject<void>>();
  readonly #backlog = new Set<string>();
  readonly #excluded = new Set<string>();
  readonly #warnedAtMs = new Map<string, number>();
  /** One log at a time, since the backlog is longest when the target is in trouble. */
  readonly #drain$ = defer(() => [...this.#backlog]).pipe(
    concatMap((name) => {
      const isDue = performance.now() < this.#deadlineMs && this.#backlog.delete(name);
      return isDue ? this.#ship(name, of(undefined)) : EMPTY;
    }),
    share(),
  );
  readonly #retries: Subscription;
  #deadlineMs = Infinity;

  constructor(options: ShipperOptions) {
    this.#options = options;
    this.#retries = interval(BACKLOG_RETRY_MS)
      .pipe(exhaustMap(() => this.#drain$))
      .subscribe();
  }

  /** Takes up what an earlier daemon left unshipped. */
  async resume(): Promise<void> {
    for (const name of await readdir(this.#options.markerDirectory).catch(() => [])) {
      if (!this.#shipments.has(name)) this.#backlog.add(name);
    }
    await lastValueFrom(this.#drain$, { defaultValue: undefined });
  }

  exclude(name: string): void {
    this.#excluded.add(name);
  }

  opened(name: string): void {
    if (this.#excluded.has(name) || this.#open.has(name)) return;
    const closed = new AsyncSubject<void>();
    this.#open.set(name, closed);
    this.#backlog.delete(name);
    this.#ship(name, closed);
  }

  closed(name: string): void {
    const closed = this.#open.get(name);
    this.#open.delete(name);
    closed?.next();
    closed?.complete();
  }

  /** Call it once every log is closed. Gives the names of those that are not wholly shipped. */
  async close(): Promise<string[]> {
    this.#deadlineMs = performance.now() + this.#options.waitMs;
    for (const name of this.#open.keys()) this.closed(name);
    const all$ = merge(this.#drain$, ...this.#shipments.values());
    await lastValueFrom(all$, { defaultValue: undefined });
    this.#retries.unsubscribe();
    await this.#options.to.close().catch(() => undefined);
    return [...this.#backlog].sort();
  }

  /** Ships a log until `closed$` emits. An earlier shipment ends first, so it never has two writers. */
  #ship(name: string, closed$: Observable<void>): Observable<void> {
    const own$ = defer(() => this.#start(name)).pipe(
      delayWhen(() => closed$),
      concatMap((shipping) => this.#finish(name, shipping)),
    );
    const shipment$: Observable<void> = concat(this.#shipments.get(name) ?? EMPTY, own$).pipe(
      finalize(() => this.#shipments.get(name) === shipment$ && this.#shipments.delete(name)),
      shareReplay(1),
    );
    this.#shipments.set(name, shipment$);
    shipment$.subscribe();
    return shipment$;
  }

  async #start(name: string): Promise<Shipping> {
    const { from, to, markerDirectory } = this.#options;
    await createSubfolder(markerDirectory)
      .then(() => writeFile(join(markerDirectory, name), ''))
      .catch((error) => this.#warn(asPetError(error)));
    const shared: Store = {
      list: () => to.list(),
      create: (log, header) => to.create(log, header),
      openWriter: (log, options) => to.openWriter(log, options),
      openReader: (log, options) => to.openReader(log, options),
      close: async () => undefined,
    };
    // The target may hold an earlier log of this pet, which was deleted here.
    let attempt = 1;
    return startShipping({
      from: { store: from, name },
      openTarget: async () => ({ store: shared, name: siblingOf(name, attempt) }),
      nextName: () => (attempt < MAX_SIBLINGS ? siblingOf(name, ++attempt) : undefined),
      onWarning: (warning) => this.#warn(warning),
    });
  }

  async #finish(name: string, shipping: Shipping): Promise<void> {
    const { waitMs, givesUpIfUnreached, markerDirectory } = this.#options;
    const leftMs = Math.min(waitMs, Math.max(0, this.#deadlineMs - performance.now()));
    const result = await shipping.finish(leftMs, { givesUpIfUnreached });
    if (result.unshippedFrames > 0) {
      if (!this.#open.has(name)) this.#backlog.add(name);
      return;
    }
    await rm(join(markerDirectory, name), { force: true }).catch(() => undefined);
  }

  /** A warning is not repeated for a while, since every pet would report the same outage. */
  #warn(warning: PetError): void {
    const nowMs = performance.now();
    if (nowMs - (this.#warnedAtMs.get(warning.code) ?? -Infinity) < REPEAT_WARNING_MS) return;
    this.#warnedAtMs.set(warning.code, nowMs);
    this.#options.onWarning(warning);
  }
}
