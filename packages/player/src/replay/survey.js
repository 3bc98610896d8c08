import { Fold, LogCursor, summaryProjection, timelineProjection, withViews, } from '@tidepet/projections';
import { ProjectionHistory } from '../projections/projectionHistory.js';
const RECENT_BATCHES = 32;
/** One pass over a log for all its projections, which can go on as the log grows. */
export class Survey {
    #reader;
    #cursor;
    #summary;
    #timeline;
    #viewed;
    #recent = new Map();
    #isCaughtUp = false;
    /** @internal */
    histories;
    /** The summary includes what the projections' `view` returns. */
    constructor(reader, projections = []) {
        const { origin } = reader;
        this.#reader = reader;
        this.#cursor = new LogCursor(reader);
        this.#summary = new Fold(summaryProjection, origin);
        this.#timeline = new Fold(timelineProjection, origin);
        this.#viewed = projections.map((projection) => new ProjectionHistory(projection, origin));
        this.histories = [...this.#viewed];
    }
    get endPosition() {
        return this.#isCaughtUp ? this.#cursor.nextPosition : undefined;
    }
    /** It has read all that the log held when it began, or all of it that can be read. */
    get isCaughtUp() {
        return this.#isCaughtUp;
    }
    get endTick() {
        return this.#summary.state.endTick;
    }
    get isFinished() {
        return this.#summary.state.isFinished;
    }
    batchAt(position) {
        return this.#recent.get(position);
    }
    timeline(endTick = this.endTick) {
        return this.#timeline.state.timeline(endTick);
    }
    summary() {
        const folds = this.#viewed.map((history) => history.latest);
        return withViews(this.#summary.state.summary(), folds);
    }
    async catchUp(signal, onEvents) {
        try {
            await this.#cursor.read({ signal }, (batch) => this.#add(batch, onEvents));
        }
        finally {
            this.#isCaughtUp = true;
        }
    }
    follow(signal, onEvents) {
        return this.#cursor.read({ follow: true, signal }, (batch) => this.#add(batch, onEvents));
    }
    /**
     * Takes a projection that comes late. It reads what it has missed, then shares this pass.
     * @internal
     */
    async addProjection(projection, signal) {
        const history = new ProjectionHistory(projection, this.#reader.origin);
        const own = new LogCursor(this.#reader);
        do
            await own.read({ signal }, (batch) => history.add(batch));
        while (!signal.aborted && (own.nextPosition ?? 0) < (this.#cursor.nextPosition ?? 0));
        this.histories.push(history);
        return history;
    }
    #add(batch, onEvents) {
        this.#summary.add(batch.events);
        this.#timeline.add(batch.events);
        for (const history of this.histories)
            history.add(batch);
        this.#recent.set(batch.position, batch);
        this.#recent.delete(batch.position - RECENT_BATCHES);
        onEvents?.(batch.events);
    }
}
