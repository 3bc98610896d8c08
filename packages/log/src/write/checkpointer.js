import { effectiveTick, TICKS_PER_BUCKET, TICKS_PER_SECOND, WorldFold, } from '@tidepet/core';
const ACTIVE_INTERVAL_TICKS = 60 * TICKS_PER_SECOND;
const IDLE_INTERVAL_TICKS = 3600 * TICKS_PER_SECOND;
/** A silence of over a week spreads this many checkpoints over its length. */
const MAX_CHECKPOINTS_PER_SILENCE = 7 * 24;
/** Folds what is written, and decides where the checkpoints go. */
export class Checkpointer {
    #fold;
    #progress;
    constructor(base) {
        this.#fold = new WorldFold(base);
        this.#progress = {
            baseTick: this.#fold.tick,
            hasCheckpoint: base.type === 'checkpoint',
            lastInputTick: -1,
            activeSinceTick: undefined,
            gapEndTick: 0,
        };
    }
    get tick() {
        return Math.max(this.#fold.tick, this.#progress.lastInputTick);
    }
    get endTick() {
        return this.#fold.endTick;
    }
    /** Runs `change`, and undoes all of it if it throws. */
    atomically(change) {
        const before = { ...this.#progress };
        try {
            return this.#fold.atomically(change);
        }
        catch (error) {
            this.#progress = before;
            throw error;
        }
    }
    apply(event) {
        const progress = this.#progress;
        this.#fold.apply(event);
        const tick = effectiveTick(event);
        if (tick === undefined)
            return;
        progress.lastInputTick = tick;
        if (event.type === 'gap')
            progress.gapEndTick = tick + event.count * TICKS_PER_BUCKET;
        if (event.type === 'bucket' || event.type === 'touch')
            progress.activeSinceTick ??= tick;
    }
    /** Runs the world to `tick`, and gives the checkpoints that fall due on the way. */
    advanceTo(tick) {
        const checkpoints = [];
        if (tick <= this.#fold.tick)
            return checkpoints;
        const spreadTicks = Math.ceil((tick - this.tick) / MAX_CHECKPOINTS_PER_SILENCE);
        const idleTicks = Math.max(IDLE_INTERVAL_TICKS, spreadTicks);
        while (!this.#isInsideGap(tick) && this.#dueTick(idleTicks) <= tick) {
            checkpoints.push(this.#checkpointAt(this.#dueTick(idleTicks)));
        }
        this.#fold.advanceTo(tick);
        return checkpoints;
    }
    /** A checkpoint of all the input so far, if one can be taken. */
    checkpointNow() {
        const { tick } = this;
        const isUnstarted = !this.#progress.hasCheckpoint && tick === this.#progress.baseTick;
        return isUnstarted || this.#isInsideGap(tick) ? undefined : this.#checkpointAt(tick);
    }
    /** A checkpoint does not say how far a run of gaps goes on, so a log never ends with one there. */
    #isInsideGap(tick) {
        return tick + 1 < this.#progress.gapEndTick;
    }
    #dueTick(idleTicks) {
        const { baseTick, activeSinceTick } = this.#progress;
        if (activeSinceTick === undefined)
            return Math.max(this.tick, baseTick + idleTicks);
        return Math.max(this.tick, activeSinceTick + ACTIVE_INTERVAL_TICKS - 1, baseTick + 1);
    }
    #checkpointAt(tick) {
        this.#fold.advanceTo(tick);
        this.#progress.baseTick = tick;
        this.#progress.hasCheckpoint = true;
        this.#progress.activeSinceTick = undefined;
        return this.#fold.checkpoint();
    }
}
