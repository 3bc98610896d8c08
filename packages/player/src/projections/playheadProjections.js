import { EMPTY, from, switchMap } from 'rxjs';
import { ProjectionPlayhead } from './projectionPlayhead.js';
/** Every projection that a player keeps at its playhead. */
export class PlayheadProjections {
    #reader;
    #survey;
    #stop;
    #playheads = new Map();
    #joining = new Map();
    constructor(reader, survey, stop) {
        this.#reader = reader;
        this.#survey = survey;
        this.#stop = stop;
        for (const history of survey.histories)
            this.#add(history);
    }
    /** One that is new here reads the log first. Then `onJoined` must move it to the playhead. */
    observe(projection, onJoined) {
        const playhead = this.#playheads.get(projection);
        if (playhead !== undefined)
            return playhead.states$;
        const joining = this.#joining.get(projection) ?? this.#join(projection, onJoined);
        this.#joining.set(projection, joining);
        // A failed read is reported to each subscriber, and there may be none.
        joining.catch(() => undefined);
        return from(joining).pipe(switchMap((joined) => joined?.states$ ?? EMPTY));
    }
    /** Resolves once each projection that was asked for has read the log. */
    async joined() {
        await Promise.allSettled(this.#joining.values());
    }
    showLatest() {
        for (const playhead of this.#playheads.values())
            playhead.showLatest();
    }
    async moveTo(tick) {
        for (const playhead of this.#playheads.values())
            await playhead.moveTo(tick);
    }
    async close() {
        await this.joined();
        for (const playhead of this.#playheads.values())
            await playhead.close();
    }
    async #join(projection, onJoined) {
        const history = await this.#survey.addProjection(projection, this.#stop);
        if (this.#stop.aborted)
            return undefined;
        const playhead = this.#add(history);
        await onJoined();
        return playhead;
    }
    #add(history) {
        const playhead = new ProjectionPlayhead(history, this.#reader, this.#survey);
        this.#playheads.set(history.latest.projection, playhead);
        return playhead;
    }
}
