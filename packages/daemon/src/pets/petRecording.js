import { connectPlugins } from '@tidepet/node/internal';
import { statusOf } from '@tidepet/projections';
import { openRecorder } from '@tidepet/recorder';
import { readActivity } from './readActivity.js';
/** Work that is reported only once it is over still shows for this long. */
const AFTERGLOW_MS = 2000;
/** One pet with an open log. Calls take effect in their order, even while it is still opening. */
export class PetRecording {
    name;
    /** Its agent has said that its session is over. */
    isLeaving = false;
    #options;
    #opening;
    #opened;
    #userCount = 0;
    #lastUsedMs = performance.now();
    #lastWorkMs = -Infinity;
    /** It opens its log once `after` has resolved. */
    constructor(options, after) {
        this.name = options.name;
        this.#options = options;
        this.#opening = this.#open(after);
    }
    /** How long it has had nothing to do; 0 while it has. */
    get idleMs() {
        const isBusy = this.#userCount > 0 || (this.#opened?.recorder.openSpanCount ?? 1) > 0;
        return isBusy ? 0 : performance.now() - this.#lastUsedMs;
    }
    /** Resolves once all that `action` recorded is synced. */
    async use(action) {
        this.#userCount++;
        try {
            const { recorder } = await this.#opening;
            await Promise.all([action(recorder), recorder.flush()]);
            this.publish();
        }
        finally {
            this.#userCount--;
            this.#lastUsedMs = performance.now();
        }
    }
    publish() {
        if (this.#opened === undefined)
            return;
        const { recorder, fold } = this.#opened;
        const isWorking = recorder.openSpanCount > 0 || performance.now() - this.#lastWorkMs < AFTERGLOW_MS;
        const presence = { isWorking, waitingSinceMs: recorder.waitingSinceMs, canTouch: true };
        this.#options.onStatus(statusOf(this.name, fold.state, presence));
    }
    async close() {
        const { recorder, disconnect } = await this.#opening;
        await recorder.close().finally(disconnect);
        this.publish();
    }
    async #open(after) {
        await after;
        const { store, name, resumeCodecs: codecs } = this.#options;
        const recorder = await openRecorder(this.#options);
        const { fold } = await readActivity({ store, name, codecs }).catch(async (error) => {
            await recorder.close().catch(() => undefined);
            throw error;
        });
        recorder.events$.subscribe((event) => {
            fold.add([event]);
            if (event.type !== 'bucket')
                return;
            this.#lastWorkMs = performance.now();
            this.publish();
        });
        this.#opened = { recorder, fold, disconnect: connectPlugins(recorder, this.#options) };
        return this.#opened;
    }
}
