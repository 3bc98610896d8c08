import { TICKS_PER_SECOND } from '@tidepet/core';
const MIN_SPAN_TICKS = 5 * TICKS_PER_SECOND;
/** A young live log is given this much room, so that its first bucket does not fill the width. */
const MIN_LIVE_SPAN_TICKS = 60 * TICKS_PER_SECOND;
/** A growing log is refitted in steps of this ratio, so that its picture mostly stands still. */
const GROWTH = 1.25;
/** Where the playhead is put when it has left the view. */
const LEAD_SHARE = 0.15;
/** All of a log, or the part that a person has zoomed in on. */
export class Viewport {
    #whole = { fromTick: 0, spanTicks: 0 };
    #zoomed;
    #tick = 0;
    #endTick = 0;
    get stretch() {
        return this.#zoomed ?? this.#whole;
    }
    /** Fits the log, and turns the page when the playhead moves out of a zoomed view. */
    follow({ tick, startTick, endTick, isLive }) {
        const logTicks = Math.max(1, endTick - startTick);
        const isCreeping = isLive || endTick - this.#endTick < TICKS_PER_SECOND;
        if (logTicks > this.#whole.spanTicks || endTick < this.#endTick - TICKS_PER_SECOND) {
            const roomyTicks = Math.max(isLive ? MIN_LIVE_SPAN_TICKS : 0, logTicks * GROWTH);
            const isGrowing = isCreeping && endTick >= this.#endTick;
            this.#whole = { fromTick: startTick, spanTicks: isGrowing ? roomyTicks : logTicks };
        }
        if (tick !== this.#tick && !this.#holds(tick))
            this.#place(tick, LEAD_SHARE);
        this.#tick = tick;
        this.#endTick = endTick;
    }
    tickAt(share) {
        const { fromTick, spanTicks } = this.stretch;
        return fromTick + share * spanTicks;
    }
    shareOf(tick) {
        const { fromTick, spanTicks } = this.stretch;
        return (tick - fromTick) / spanTicks;
    }
    /** Keeps the tick at `share` of the width where it is; by default, the playhead. */
    zoom(factor, share = this.#holds(this.#tick) ? this.shareOf(this.#tick) : 0.5) {
        const spanTicks = Math.max(MIN_SPAN_TICKS, this.stretch.spanTicks / factor);
        this.#place(this.tickAt(share), share, spanTicks);
    }
    pan(share) {
        this.#place(this.tickAt(share), 0);
    }
    #holds(tick) {
        const share = this.shareOf(tick);
        return share >= 0 && share <= 1;
    }
    #place(tick, share, spanTicks = this.stretch.spanTicks) {
        const { fromTick: startTick, spanTicks: wholeTicks } = this.#whole;
        const lastFromTick = startTick + wholeTicks - spanTicks;
        const fromTick = Math.max(startTick, Math.min(lastFromTick, tick - share * spanTicks));
        this.#zoomed = spanTicks < wholeTicks ? { fromTick, spanTicks } : undefined;
    }
}
