import { defer, find, firstValueFrom, race, repeat, takeUntil } from 'rxjs';
import { hasCode } from '../errors.js';
import { copyFrames } from './copyFrames.js';
import { asProblem, isRefusal } from './errors.js';
import { aborted, pause } from './pause.js';
import { withSource } from './withSource.js';
const DEFAULT_INTERVAL_MS = 500;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 10000;
const LONGEST_RETRY_WHILE_FINISHING_MS = 500;
/** True if the log has not been started yet. */
function isNotStarted(error) {
    return hasCode(error, 'log-not-found') || hasCode(error, 'log-empty');
}
class Shipper {
    #options;
    #finishing = new AbortController();
    #stopping = new AbortController();
    #running;
    #result;
    #targetStore;
    #shippedFrames = 0;
    #shippedPosition;
    #problem;
    #retryMs = FIRST_RETRY_MS;
    #givesUpIfUnreached = false;
    constructor(options) {
        this.#options = options;
        const attempts$ = defer(() => this.#attempt()).pipe(repeat({ delay: () => this.#backOff() }), takeUntil(aborted(this.#stopping.signal)), find((isOver) => isOver));
        this.#running = firstValueFrom(attempts$);
    }
    get status() {
        const hasReachedTarget = this.#shippedPosition !== undefined;
        return { shippedFrames: this.#shippedFrames, hasReachedTarget, problem: this.#problem };
    }
    finish(waitMs, options = {}) {
        return (this.#result ??= this.#finish(waitMs, options));
    }
    async #finish(waitMs, options) {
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
    #backOff() {
        const isFinishing = this.#finishing.signal.aborted;
        // The jitter keeps many machines from all coming back at once.
        const delayMs = this.#retryMs * (0.5 + Math.random() / 2);
        const longestMs = isFinishing ? LONGEST_RETRY_WHILE_FINISHING_MS : LONGEST_RETRY_MS;
        this.#retryMs = Math.min(2 * this.#retryMs, longestMs);
        return pause(delayMs, isFinishing ? undefined : this.#finishing.signal);
    }
    /** True if there is nothing more to try. */
    async #attempt() {
        const isLast = this.#finishing.signal.aborted;
        let hasSource = false;
        try {
            await withSource(this.#options.from, (source) => {
                hasSource = true;
                return this.#ship(source).finally(() => this.#closeTarget());
            });
            return true;
        }
        catch (error) {
            if (!hasSource && isNotStarted(error))
                return isLast;
            const problem = asProblem(error);
            if (!this.#stopping.signal.aborted)
                this.#report(problem);
            return isRefusal(problem) || (this.#givesUpIfUnreached && !this.status.hasReachedTarget);
        }
    }
    async #ship(source) {
        this.#stopping.signal.throwIfAborted();
        const to = await this.#options.openTarget();
        this.#targetStore = to.store;
        await this.#copy(source, to);
        this.#problem = undefined;
    }
    async #copy(source, to) {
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
        }
        catch (error) {
            const name = asProblem(error).code === 'ship-other-log' ? nextName?.() : undefined;
            if (name === undefined)
                throw error;
            await this.#copy(source, { store: to.store, name });
        }
    }
    #noteShipped(endPosition, frames) {
        this.#shippedPosition = endPosition;
        if (frames.length === 0)
            return;
        this.#shippedFrames += frames.length;
        this.#problem = undefined;
        this.#retryMs = FIRST_RETRY_MS;
    }
    #report(problem) {
        const isNews = problem.code !== this.#problem?.code;
        this.#problem = problem;
        try {
            if (isNews)
                this.#options.onNotice?.(problem);
        }
        catch {
            // A faulty listener must not end the shipping.
        }
    }
    async #closeTarget() {
        const store = this.#targetStore;
        this.#targetStore = undefined;
        await store?.close().catch(() => undefined);
    }
    async #countUnshipped() {
        let count = 0;
        try {
            await withSource(this.#options.from, async ({ reader, firstPosition }) => {
                const fromPosition = Math.max(firstPosition, this.#shippedPosition ?? 0);
                for await (const frames of reader.read({ fromPosition }))
                    count += frames.length;
            });
        }
        catch (error) {
            if (!isNotStarted(error))
                this.#problem = asProblem(error);
        }
        return count;
    }
}
/**
 * Follows a growing log and copies it to a target, in order, through outages. It reads only what
 * is already in the log, so it never slows or fails the log's writer.
 */
export function startShipping(options) {
    return new Shipper(options);
}
