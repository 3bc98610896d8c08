import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startShipping } from '@tidepet/log';
import { AsyncSubject, concat, concatMap, defer, delayWhen, EMPTY, exhaustMap, finalize, interval, lastValueFrom, merge, of, share, shareReplay, } from 'rxjs';
import { asPetError } from './errors.js';
const BACKLOG_RETRY_MS = 15000;
const REPEAT_NOTICE_MS = 10 * 60000;
/** Copies the daemon's logs to another store. Recording never waits for it. */
export class Shipper {
    #options;
    /** The latest shipment of each log, until it is over. */
    #shipments = new Map();
    /** Each open log, with what tells its shipment that it has closed. */
    #open = new Map();
    #backlog = new Set();
    #excluded = new Set();
    #noticedAtMs = new Map();
    /** One log at a time, since the backlog is longest when the target is in trouble. */
    #drain$ = defer(() => [...this.#backlog]).pipe(concatMap((name) => {
        const isDue = performance.now() < this.#deadlineMs && this.#backlog.delete(name);
        return isDue ? this.#ship(name, of(undefined)) : EMPTY;
    }), share());
    #retries;
    #deadlineMs = Infinity;
    constructor(options) {
        this.#options = options;
        this.#retries = interval(BACKLOG_RETRY_MS)
            .pipe(exhaustMap(() => this.#drain$))
            .subscribe();
    }
    /** Takes up what an earlier daemon left unshipped. */
    async resume() {
        for (const name of await readdir(this.#options.markerDirectory).catch(() => [])) {
            if (!this.#shipments.has(name))
                this.#backlog.add(name);
        }
        await lastValueFrom(this.#drain$, { defaultValue: undefined });
    }
    exclude(name) {
        this.#excluded.add(name);
    }
    opened(name) {
        if (this.#excluded.has(name) || this.#open.has(name))
            return;
        const closed = new AsyncSubject();
        this.#open.set(name, closed);
        this.#backlog.delete(name);
        this.#ship(name, closed);
    }
    closed(name) {
        const closed = this.#open.get(name);
        this.#open.delete(name);
        closed?.next();
        closed?.complete();
    }
    /** Call it once every log is closed. Gives the names of those that are not wholly shipped. */
    async close() {
        this.#deadlineMs = performance.now() + this.#options.waitMs;
        for (const name of this.#open.keys())
            this.closed(name);
        const all$ = merge(this.#drain$, ...this.#shipments.values());
        await lastValueFrom(all$, { defaultValue: undefined });
        this.#retries.unsubscribe();
        await this.#options.to.close().catch(() => undefined);
        return [...this.#backlog].sort();
    }
    /** Ships a log until `closed$` emits. An earlier shipment ends first, so it never has two writers. */
    #ship(name, closed$) {
        const own$ = defer(() => this.#start(name)).pipe(delayWhen(() => closed$), concatMap((shipping) => this.#finish(name, shipping)));
        const shipment$ = concat(this.#shipments.get(name) ?? EMPTY, own$).pipe(finalize(() => this.#shipments.get(name) === shipment$ && this.#shipments.delete(name)), shareReplay(1));
        this.#shipments.set(name, shipment$);
        shipment$.subscribe();
        return shipment$;
    }
    async #start(name) {
        const { from, to, markerDirectory } = this.#options;
        await mkdir(markerDirectory, { recursive: true })
            .then(() => writeFile(join(markerDirectory, name), ''))
            .catch((error) => this.#notice(asPetError(error)));
        const shared = {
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
    async #finish(name, shipping) {
        const { waitMs, givesUpIfUnreached, markerDirectory } = this.#options;
        const leftMs = Math.min(waitMs, Math.max(0, this.#deadlineMs - performance.now()));
        const result = await shipping.finish(leftMs, { givesUpIfUnreached });
        if (result.unshippedFrames > 0) {
            if (!this.#open.has(name))
                this.#backlog.add(name);
            return;
        }
        await rm(join(markerDirectory, name), { force: true }).catch(() => undefined);
    }
    /** A notice is not repeated for a while, since every pet would report the same outage. */
    #notice(notice) {
        const nowMs = performance.now();
        if (nowMs - (this.#noticedAtMs.get(notice.code) ?? -Infinity) < REPEAT_NOTICE_MS)
            return;
        this.#noticedAtMs.set(notice.code, nowMs);
        this.#options.onNotice(notice);
    }
}
