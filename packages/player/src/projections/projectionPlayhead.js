import { evolve, projectionFailure } from '@tidepet/projections';
import { distinctUntilChanged, ReplaySubject } from 'rxjs';
import { EventFeed } from '../replay/eventFeed.js';
import { playedTick } from './projectionHistory.js';
/** One projection's state at the playhead: the fold of the log up to its first event that lies ahead. */
export class ProjectionPlayhead {
    #states = new ReplaySubject(1);
    #history;
    #reader;
    #known;
    #cursor;
    states$ = this.#states.pipe(distinctUntilChanged());
    constructor(history, reader, known) {
        this.#history = history;
        this.#reader = reader;
        this.#known = known;
    }
    /** Shows the state after all that has been read. */
    showLatest() {
        const { failure, state } = this.#history.latest;
        if (failure === undefined)
            this.#states.next(state);
        else
            this.#states.error(failure);
    }
    async moveTo(tick) {
        const snapshot = this.#history.snapshotBefore(tick);
        if (this.#history.latest.failure !== undefined)
            return this.showLatest();
        if (snapshot === undefined)
            return;
        const cursor = await this.#cursorFor(tick, snapshot);
        cursor.tick = tick;
        while (!this.#foldLoaded(cursor) && (await cursor.feed.refill()))
            ;
        this.#states.next(cursor.state);
    }
    async close() {
        this.#states.complete();
        await this.#cursor?.feed.close();
    }
    /** Playing goes on from the cursor, and a jump starts again from a snapshot. */
    async #cursorFor(tick, snapshot) {
        const cursor = this.#cursor;
        if (cursor !== undefined && cursor.tick <= tick && cursor.tick >= snapshot.tick)
            return cursor;
        await cursor?.feed.close();
        const feed = new EventFeed(this.#reader, snapshot.position, this.#known);
        return (this.#cursor = { feed, state: snapshot.state, tick });
    }
    /** False when it ran out of loaded events before it met one that lies ahead. */
    #foldLoaded(cursor) {
        const { feed } = cursor;
        const { projection } = this.#history.latest;
        const { timing } = this.#reader.origin.pet;
        try {
            for (let event = feed.next; event !== undefined; event = feed.next) {
                if (playedTick(event, timing) > cursor.tick)
                    return true;
                cursor.state = evolve(projection, cursor.state, event);
                feed.consume();
            }
            return false;
        }
        catch (error) {
            this.#states.error(projectionFailure(projection, error));
            return true;
        }
    }
}
