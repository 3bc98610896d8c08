import { effectiveTick, originTick } from '@tidepet/core';
import { HISTORY_TICKS } from '@tidepet/dots';
import { captionedFrame, captionOf } from '@tidepet/projections';
import { isReplaced } from './branch.js';
import { EventFeed } from './eventFeed.js';
/** A playhead on a log that moves forward. Open another to go back. */
export class Replay {
    #fold;
    #feed;
    #branch;
    #branchTouchIndex = 0;
    #recentFrames = [];
    #voices = [];
    constructor(fold, feed, branch) {
        this.#fold = fold;
        this.#feed = feed;
        this.#branch = branch;
    }
    /** Seeks through the nearest checkpoint that is at least three seconds early. */
    static async at(reader, tick, options = {}) {
        const { branch, known } = options;
        const firstTick = originTick(reader.origin);
        const targetTick = Math.max(firstTick, tick);
        const historyTick = Math.max(firstTick, targetTick - HISTORY_TICKS);
        const { fold, position } = await reader.seek(Math.min(historyTick, branch?.fromTick ?? Infinity));
        const replay = new Replay(fold, new EventFeed(reader, position, known), branch);
        try {
            await replay.#skipTo(historyTick);
            await replay.playTo(targetTick);
        }
        catch (error) {
            await replay.close();
            throw error;
        }
        return replay;
    }
    get tick() {
        return this.#fold.tick;
    }
    get frame() {
        return this.#recentFrames.at(-1);
    }
    /** The last three seconds, oldest first; at the origin, padded with its frame. */
    get recentFrames() {
        return this.#recentFrames.slice(-(HISTORY_TICKS + 1));
    }
    /** What the tick at the playhead sounded. */
    get voices() {
        return this.#voices;
    }
    get caption() {
        return captionOf(captionedFrame(this.frame, this.#recentFrames), this.#fold.waitedMs);
    }
    /** Of the world at the playhead, and its input so far. */
    stateHash() {
        return this.#fold.stateHash();
    }
    /** Takes up a branch whose new touches all lie after the playhead. */
    follow(branch) {
        this.#branch = branch;
    }
    /** Runs every tick up to `tick`. */
    async playTo(tick, onTick) {
        while (this.tick < tick) {
            const nextTick = this.tick + 1;
            if (!this.#applyLoaded(nextTick))
                await this.#applyThrough(nextTick);
            this.#voices = this.#fold.step();
            const frame = this.#fold.frame();
            if (this.#recentFrames.push(frame) > 4 * HISTORY_TICKS) {
                this.#recentFrames = this.#recentFrames.slice(-(HISTORY_TICKS + 1));
            }
            onTick?.(frame, this.#voices);
        }
    }
    close() {
        return this.#feed.close();
    }
    async #skipTo(tick) {
        await this.#applyThrough(tick);
        if (this.tick < tick - 1)
            this.#fold.advanceTo(tick - 1);
        if (this.tick < tick)
            this.#voices = this.#fold.step();
        this.#recentFrames = new Array(HISTORY_TICKS + 1).fill(this.#fold.frame());
    }
    async #applyThrough(tick) {
        while (!this.#applyLoaded(tick)) {
            if (!(await this.#feed.refill()))
                break;
        }
        this.#applyBranchTouches(tick);
    }
    /** False when it ran out of loaded events before it met one that lies after `tick`. */
    #applyLoaded(tick) {
        for (let event = this.#feed.next; event !== undefined; event = this.#feed.next) {
            const eventTick = effectiveTick(event);
            if (eventTick !== undefined) {
                this.#applyBranchTouches(Math.min(tick, eventTick));
                if (eventTick > tick)
                    return true;
                if (!isReplaced(event, this.#branch))
                    this.#fold.apply(event);
            }
            this.#feed.consume();
        }
        return false;
    }
    #applyBranchTouches(tick) {
        const touches = this.#branch?.touches ?? [];
        let touch = touches[this.#branchTouchIndex];
        while (touch !== undefined && touch.tick <= tick) {
            this.#fold.apply(touch);
            touch = touches[++this.#branchTouchIndex];
        }
    }
}
