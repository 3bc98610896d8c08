import { effectiveTick, TICKS_PER_SECOND, } from '@tidepet/core';
import { GuardedFold } from '@tidepet/projections';
/** A seek folds about this many events at most, until the snapshots are thinned. */
const FIRST_SNAPSHOT_INTERVAL_EVENTS = 512;
const MAX_SNAPSHOTS = 2048;
function firstTickAtOrAfter(timeMs) {
    return Math.ceil((timeMs * TICKS_PER_SECOND) / 1000 - 1e-6);
}
/** When the playhead passes an event. A file's spans are logged by their starts, live ones by their ends. */
export function playedTick(event, timing) {
    if (event.type === 'fact')
        return firstTickAtOrAfter(event.atMs);
    if (event.type === 'span-ended' && timing === 'arrival') {
        return firstTickAtOrAfter(event.span.endMs);
    }
    if ('span' in event)
        return firstTickAtOrAfter(event.span.startMs);
    return effectiveTick(event) ?? -Infinity;
}
/** A projection over all that has been read of a log, with earlier states for a seek to start from. */
export class ProjectionHistory {
    latest;
    #timing;
    #snapshots = [];
    #intervalEvents = FIRST_SNAPSHOT_INTERVAL_EVENTS;
    #eventsSinceSnapshot = Infinity;
    #tick = -Infinity;
    #nextPosition = -Infinity;
    constructor(projection, origin) {
        this.latest = new GuardedFold(projection, origin);
        this.#timing = origin.pet.timing;
    }
    /** Give it the log's batches in order, from the origin. One that it has had is ignored. */
    add({ events, position }) {
        if (position < this.#nextPosition)
            return;
        this.#nextPosition = position + 1;
        this.latest.add(events);
        for (const event of events)
            this.#tick = Math.max(this.#tick, playedTick(event, this.#timing));
        this.#eventsSinceSnapshot += events.length;
        if (this.#eventsSinceSnapshot >= this.#intervalEvents && !this.latest.failure)
            this.#snapshot();
    }
    /** Undefined until the origin has been added. */
    snapshotBefore(tick) {
        return this.#snapshots.findLast((snapshot) => snapshot.tick <= tick);
    }
    #snapshot() {
        this.#eventsSinceSnapshot = 0;
        this.#snapshots.push({
            state: this.latest.state,
            tick: this.#tick,
            position: this.#nextPosition,
        });
        if (this.#snapshots.length <= MAX_SNAPSHOTS)
            return;
        this.#snapshots = this.#snapshots.filter((_, index) => index % 2 === 0);
        this.#intervalEvents *= 2;
    }
}
