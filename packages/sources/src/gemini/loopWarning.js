import { LOOP_REPEATS } from '@tidepet/core';
const WARNING = /^(?:Loop detected|A potential loop was detected)/;
/**
 * Gemini CLI stops a model that repeats itself, also in text that its output does not show. A log
 * knows a loop only by its repeats, so they are reported here, unless the calls have shown them.
 */
export class LoopWarning {
    #sink;
    #latestCall = '';
    #repeats = 0;
    constructor(sink) {
        this.#sink = sink;
    }
    sawCall({ toolName, details, isContinuation }) {
        const call = JSON.stringify([toolName, details]);
        this.#repeats = call === this.#latestCall && !isContinuation ? this.#repeats + 1 : 1;
        this.#latestCall = call;
    }
    /** Takes any notice that Gemini CLI gave. */
    read(text, atMs) {
        if (!WARNING.test(text) || this.#repeats >= LOOP_REPEATS)
            return;
        const work = { channel: 'reasoning', loopName: 'the model repeated itself' };
        for (let repeat = 0; repeat < LOOP_REPEATS; repeat++) {
            this.#sink.whole(work, { outcome: 'ok', endMs: atMs });
        }
    }
}
