import { concatMap, finalize, firstValueFrom, lastValueFrom, Subject } from 'rxjs';
/** Reading waits when this much is queued, so a long backlog ships in constant memory. */
const MAX_WAITING_BYTES = 1024 * 1024;
/** Keeps one send in flight, and gathers what is read meanwhile into the next. */
export class Outbox {
    #options;
    #added = new Subject();
    #emptied = new Subject();
    #allSent;
    #waiting = [];
    #waitingBytes = 0;
    constructor(options) {
        this.#options = options;
        const sends$ = this.#added.pipe(concatMap(() => this.#sendWaiting()), finalize(() => this.#emptied.complete()));
        this.#allSent = lastValueFrom(sends$, { defaultValue: undefined });
        this.#allSent.catch(() => options.onFailure());
    }
    /** Resolves once there is room for more, or sending has failed. */
    async add(frames) {
        for (const frame of frames) {
            this.#waiting.push(frame);
            this.#waitingBytes += frame.bytes.length;
        }
        this.#added.next();
        if (this.#isFull)
            await firstValueFrom(this.#emptied, { defaultValue: undefined });
    }
    /** Resolves once everything is sent, and throws what a send threw. */
    close() {
        this.#added.complete();
        return this.#allSent;
    }
    get #isFull() {
        return this.#waitingBytes >= MAX_WAITING_BYTES;
    }
    async #sendWaiting() {
        const frames = this.#waiting;
        if (frames.length === 0)
            return;
        this.#waiting = [];
        this.#waitingBytes = 0;
        this.#emptied.next();
        await this.#options.send(frames);
        if (!this.#isFull)
            await firstValueFrom(this.#options.rest$);
    }
}
