import { BehaviorSubject, filter, firstValueFrom, fromEvent, merge, timer } from 'rxjs';
const UNWATCHED_POLL_MS = 100;
/** A watch misses changes that other machines make to a shared folder. */
const WATCHED_POLL_MS = 1000;
/** Tells a follower when its log may have grown, or when one of `signals` has aborted. */
export class Changes {
    #hasChanged = new BehaviorSubject(false);
    #listeners;
    #pollMs;
    constructor({ disk, path }, signals) {
        const note = () => this.#hasChanged.next(true);
        const stopWatching = disk.watch?.(path, note);
        this.#pollMs = stopWatching ? WATCHED_POLL_MS : UNWATCHED_POLL_MS;
        this.#listeners = merge(...signals.map((signal) => fromEvent(signal, 'abort'))).subscribe(note);
        this.#listeners.add(stopWatching);
    }
    /** Resolves at once if there was a change since the last call. */
    async next() {
        await firstValueFrom(merge(this.#hasChanged.pipe(filter(Boolean)), timer(this.#pollMs)));
        this.#hasChanged.next(false);
    }
    close() {
        this.#listeners.unsubscribe();
    }
}
