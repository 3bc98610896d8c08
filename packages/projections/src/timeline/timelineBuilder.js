import { CHANNELS, originTick, TICKS_PER_BUCKET, } from '@tidepet/core';
const MAX_BINS = 16384;
const NOTHING = CHANNELS.map(() => 0);
const TOUCH_BIN = {
    channel: 'human',
    activeMs: NOTHING,
    leads: NOTHING,
    firstErrorTick: undefined,
    isWaiting: false,
    isTouched: true,
};
function binOf(bucket) {
    return {
        channel: bucket.channel,
        activeMs: bucket.activeMs.map((ms, index) => Math.max(ms, bucket.onsets[index] ? 1 : 0)),
        leads: CHANNELS.map((channel) => Number(channel === bucket.channel)),
        firstErrorTick: bucket.errors > 0 ? bucket.sequence * TICKS_PER_BUCKET : undefined,
        isWaiting: bucket.waiting,
        isTouched: false,
    };
}
function addUp(left, right) {
    return left.map((value, index) => value + (right[index] ?? 0));
}
function merge(earlier, later) {
    if (earlier === undefined || later === undefined)
        return earlier ?? later;
    const leads = addUp(earlier.leads, later.leads);
    const most = Math.max(...leads);
    return {
        channel: most === 0 ? earlier.channel : CHANNELS[leads.indexOf(most)],
        activeMs: addUp(earlier.activeMs, later.activeMs),
        leads,
        firstErrorTick: earlier.firstErrorTick ?? later.firstErrorTick,
        isWaiting: earlier.isWaiting || later.isWaiting,
        isTouched: earlier.isTouched || later.isTouched,
    };
}
export class TimelineBuilder {
    #startTick;
    #binTicks = TICKS_PER_BUCKET;
    #bins = [];
    #revision = 0;
    constructor(startTick) {
        this.#startTick = startTick;
    }
    add(event) {
        if (event.type === 'touch') {
            this.#put(event.tick, TOUCH_BIN);
        }
        else if (event.type === 'bucket' && (event.bucket.observed > 0 || event.bucket.waiting)) {
            this.#put(event.bucket.sequence * TICKS_PER_BUCKET, binOf(event.bucket));
        }
    }
    timeline(endTick) {
        return {
            startTick: this.#startTick,
            endTick,
            binTicks: this.#binTicks,
            bins: this.#bins,
            revision: this.#revision,
        };
    }
    #put(tick, bin) {
        const offsetTicks = tick - this.#startTick;
        if (offsetTicks <= -TICKS_PER_BUCKET)
            return;
        while (offsetTicks >= MAX_BINS * this.#binTicks)
            this.#widen();
        const index = Math.max(0, Math.floor(offsetTicks / this.#binTicks));
        while (this.#bins.length < index)
            this.#bins.push(undefined);
        this.#bins[index] = merge(this.#bins[index], bin);
        this.#revision++;
    }
    #widen() {
        const bins = this.#bins;
        this.#binTicks *= 2;
        this.#bins = Array.from({ length: Math.ceil(bins.length / 2) }, (unused, index) => merge(bins[index * 2], bins[index * 2 + 1]));
    }
}
/** Like the summary's projection, it changes its state in place for the sake of speed. */
export const timelineProjection = {
    name: 'timeline',
    initial: (origin) => new TimelineBuilder(originTick(origin)),
    evolve(builder, event) {
        builder.add(event);
        return builder;
    },
};
