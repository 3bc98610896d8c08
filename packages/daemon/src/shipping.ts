import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PetError } from '@tidepet/core';
import { startShipping, type Shipping, type Store } from '@tidepet/log';
import { asPetError } from './errors.js';

const BACKLOG_RETRY_MS = 15_000;
const REPEAT_NOTICE_MS = 10 * 60_000;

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
  readonly onNotice: (notice: PetError) => void;
}

/** Copies the daemon's logs to another store. Recording never waits for it. */
export class Shipper {
  readonly #options: ShipperOptions;
  /** The latest step for each log. Steps run in turn, so that a log never has two writers. */
  readonly #steps = new Map<string, Promise<Shipping | undefined>>();
  readonly #open = new Set<string>();
  readonly #backlog = new Set<string>();
  readonly #excluded = new Set<string>();
  readonly #noticedAtMs = new Map<string, number>();
  readonly #timer: NodeJS.Timeout;
  #draining: Promise<void> | undefined;
  #deadlineMs = Infinity;

  constructor(options: ShipperOptions) {
    this.#options = options;
    this.#timer = setInterval(() => void this.#drain(), BACKLOG_RETRY_MS).unref();
  }

  /** Takes up what an earlier daemon left unshipped. */
  async resume(): Promise<void> {
    for (const name of await readdir(this.#options.markerDirectory).catch(() => [])) {
      if (!this.#steps.has(name)) this.#backlog.add(name);
    }
    await this.#drain();
  }

  exclude(name: string): void {
    this.#excluded.add(name);
  }

  opened(name: string): void {
    if (this.#excluded.has(name)) return;
    this.#open.add(name);
    this.#backlog.delete(name);
    void this.#step(name, async (shipping) => shipping ?? this.#start(name));
  }

  closed(name: string): void {
    if (this.#open.delete(name)) void this.#step(name, (shipping) => this.#finish(name, shipping));
  }

  /** Call it once every log is closed. Gives the names of those that are not wholly shipped. */
  async close(): Promise<string[]> {
    clearInterval(this.#timer);
    this.#deadlineMs = performance.now() + this.#options.waitMs;
    await Promise.all([this.#drain(), ...this.#steps.values()]);
    await this.#options.to.close().catch(() => undefined);
    return [...this.#backlog].sort();
  }

  async #step(
    name: string,
    action: (shipping: Shipping | undefined) => Promise<Shipping | undefined>,
  ): Promise<void> {
    const step = Promise.resolve(this.#steps.get(name)).then(action);
    this.#steps.set(name, step);
    if ((await step) === undefined && this.#steps.get(name) === step) this.#steps.delete(name);
  }

  async #start(name: string): Promise<Shipping> {
    const { from, to, markerDirectory } = this.#options;
    await mkdir(markerDirectory, { recursive: true })
      .then(() => writeFile(join(markerDirectory, name), ''))
      .catch((error) => this.#notice(asPetError(error)));
    const shared: Store = {
      list: () => to.list(),
      create: (log, header) => to.create(log, header),
      openWriter: (log, options) => to.openWriter(log, options),
      openReader: (log, options) => to.openReader(log, options),
      close: async () => undefined,
    };
    return startShipping({
      from: { store: from, name },
      openTarget: async () => ({ store: shared, name }),
      onNotice: (notice) => this.#notice(notice),
    });
  }

  async #finish(name: string, shipping: Shipping | undefined): Promise<undefined> {
    const { waitMs, givesUpIfUnreached, markerDirectory } = this.#options;
    const leftMs = Math.min(waitMs, Math.max(0, this.#deadlineMs - performance.now()));
    const started = shipping ?? (await this.#start(name));
    const result = await started.finish(leftMs, { givesUpIfUnreached });
    if (result.unshippedFrames > 0) {
      if (!this.#open.has(name)) this.#backlog.add(name);
      return;
    }
    await rm(join(markerDirectory, name), { force: true }).catch(() => undefined);
  }

  /** One log at a time, since the backlog is longest when the target is in trouble. */
  #drain(): Promise<void> {
    const drain = async (): Promise<void> => {
      for (const name of [...this.#backlog]) {
        if (performance.now() >= this.#deadlineMs) return;
        if (!this.#backlog.delete(name)) continue;
        await this.#step(name, (shipping) => this.#finish(name, shipping));
      }
    };
    return (this.#draining ??= drain().finally(() => (this.#draining = undefined)));
  }

  /** One outage would otherwise be told by every pet. */
  #notice(notice: PetError): void {
    const nowMs = performance.now();
    if (nowMs - (this.#noticedAtMs.get(notice.code) ?? -Infinity) < REPEAT_NOTICE_MS) return;
    this.#noticedAtMs.set(notice.code, nowMs);
    this.#options.onNotice(notice);
  }
}
