import { defer, filter, firstValueFrom, fromEvent, retry, switchMap, takeUntil, throwError, timer, } from 'rxjs';
import { bytesOfBase64 } from './base64.js';
import { petPath, RETRY_MS } from './connection.js';
import { isUnreachable, logReplaced } from './errors.js';
import { HIDDEN_POLL_MS, isVisible$ } from './visibility.js';
function frameOf(frame) {
    return { ...frame, bytes: bytesOfBase64(frame.bytes) };
}
function query(parameters) {
    return Object.entries(parameters)
        .filter(([, value]) => Number.isFinite(value))
        .map(([key, value]) => `${key}=${value}`)
        .join('&');
}
/** The first value, or undefined once `stop` aborts. */
async function firstUnless(stop, source$) {
    if (stop.aborted)
        return undefined;
    const stopped$ = fromEvent(stop, 'abort');
    return firstValueFrom(source$.pipe(takeUntil(stopped$)), { defaultValue: undefined });
}
function retryIfUnreachable(error) {
    return isUnreachable(error) ? timer(RETRY_MS) : throwError(() => error);
}
async function headerOf(connection, name) {
    return (await connection.get(petPath(name))).header;
}
/** A pet's log over HTTP. Its reads outlast a lost connection, and go on where they were. */
export class RemoteReader {
    header;
    #connection;
    #name;
    #closing = new AbortController();
    constructor(connection, name, header) {
        this.#connection = connection;
        this.#name = name;
        this.header = header;
    }
    static async open(connection, name) {
        return new RemoteReader(connection, name, await headerOf(connection, name));
    }
    async *read(options = {}) {
        const stop = AbortSignal.any([this.#closing.signal, options.signal ?? this.#closing.signal]);
        let from = options.fromPosition;
        let isEnd = false;
        while (!isEnd && !stop.aborted) {
            // A read from the start is most often for the origin alone.
            const limit = from === undefined ? 1 : undefined;
            const page = await this.#get(`frames?${query({ from, limit })}`, stop);
            const last = page?.frames.at(-1);
            if (page === undefined || last === undefined)
                break;
            from = last.position + 1;
            isEnd = page.isEnd === true;
            yield page.frames.map(frameOf);
        }
        if (options.follow)
            yield* this.#follow(from, stop);
    }
    async findCheckpoint(tick, before) {
        const path = `checkpoint?${query({ tick: Math.min(tick, Number.MAX_SAFE_INTEGER), before })}`;
        const answer = await this.#get(path, this.#closing.signal);
        return answer?.frame ? frameOf(answer.frame) : undefined;
    }
    async close() {
        this.#closing.abort();
    }
    async *#follow(from, stop) {
        while (!stop.aborted) {
            try {
                for await (const { frames } of this.#newPages(from, stop)) {
                    const last = frames.at(-1);
                    if (last === undefined || stop.aborted)
                        continue;
                    from = last.position + 1;
                    yield frames.map(frameOf);
                }
            }
            catch (error) {
                await firstUnless(stop, this.#reconnect(error));
            }
        }
    }
    /** A stream for as long as the tab is visible. In a hidden tab, one poll. */
    async *#newPages(from, stop) {
        const path = (route) => `${petPath(this.#name)}/${route}?${query({ from })}`;
        const hidden = new AbortController();
        const watching = isVisible$
            .pipe(filter((isVisible) => !isVisible))
            .subscribe(() => hidden.abort());
        try {
            if (hidden.signal.aborted) {
                yield await this.#connection.get(path('frames'), stop);
                await firstUnless(stop, timer(HIDDEN_POLL_MS));
            }
            else {
                yield* this.#connection.stream(path('stream'), AbortSignal.any([stop, hidden.signal]));
            }
        }
        finally {
            watching.unsubscribe();
        }
    }
    #get(route, stop) {
        const answer$ = defer(() => this.#connection.get(`${petPath(this.#name)}/${route}`));
        return firstUnless(stop, answer$.pipe(retry({ delay: (error) => this.#reconnect(error) })));
    }
    /** Emits once the daemon is back with the same log. Any fault but a lost connection is thrown. */
    #reconnect(error) {
        const checked$ = defer(() => this.#checkSameLog()).pipe(retry({ delay: retryIfUnreachable }));
        return retryIfUnreachable(error).pipe(switchMap(() => checked$));
    }
    async #checkSameLog() {
        const { logId } = await headerOf(this.#connection, this.#name);
        if (logId !== this.header.logId)
            throw logReplaced(this.#name);
    }
}
