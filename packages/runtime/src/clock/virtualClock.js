import { firstValueFrom, from, map, of, timeout } from 'rxjs';
/** Work that takes longer than this, in real time, may itself be waiting for this clock. */
const BARRIER_TIMEOUT_MS = 5000;
/** Lets pending promises settle, as they would between two real timers. */
async function settle() {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
        port1.addEventListener('message', resolve);
        port1.start();
        port2.postMessage(undefined);
    });
    port1.close();
}
/** A clock that moves only when it is told to. */
export class VirtualClock {
    #timers = new Set();
    #barriers = new Set();
    #nowMs = 0;
    #epochAtZeroMs;
    constructor({ epochMs = 0 } = {}) {
        this.#epochAtZeroMs = epochMs;
    }
    get pendingTimers() {
        return this.#timers.size;
    }
    nowMs() {
        return this.#nowMs;
    }
    epochMs() {
        return this.#epochAtZeroMs + this.#nowMs;
    }
    schedule(delayMs, callback) {
        const timer = { dueMs: this.#nowMs + Math.max(0, delayMs), callback };
        this.#timers.add(timer);
        return () => void this.#timers.delete(timer);
    }
    addBarrier(barrier) {
        this.#barriers.add(barrier);
        return () => void this.#barriers.delete(barrier);
    }
    /** Moves on, running each timer at its own time. */
    async advance(durationMs) {
        const untilMs = this.#nowMs + durationMs;
        await this.#settle();
        for (let timer = this.#next(untilMs); timer !== undefined; timer = this.#next(untilMs)) {
            this.#timers.delete(timer);
            this.#nowMs = timer.dueMs;
            timer.callback();
            await this.#settle();
        }
        this.#nowMs = untilMs;
    }
    /** Moves only the wall clock, as setting the time or a laptop's sleep does. */
    jumpEpoch(byMs) {
        this.#epochAtZeroMs += byMs;
    }
    async #settle() {
        await settle();
        for (const barrier of this.#barriers) {
            const passed$ = from(barrier()).pipe(map(() => true), timeout({ first: BARRIER_TIMEOUT_MS, with: () => of(false) }));
            if (!(await firstValueFrom(passed$)))
                this.#barriers.delete(barrier);
        }
    }
    #next(untilMs) {
        let next;
        for (const timer of this.#timers) {
            if (timer.dueMs <= untilMs && timer.dueMs < (next?.dueMs ?? Infinity))
                next = timer;
        }
        return next;
    }
}
