import { describeError, PetError } from '@tidepet/core';
export function projectionFailure({ name }, cause) {
    return new PetError({
        code: 'projection-failed',
        message: `The projection ${name} failed, and was stopped.`,
        check: describeError(cause),
        remedy: 'The log is unharmed. Fix that projection; `projectionContract` checks it.',
        cause,
    });
}
/** One step of a projection. The origin went to `initial`, and a checkpoint is only a cache. */
export function evolve(projection, state, event) {
    const isSkipped = event.type === 'birth' || event.type === 'checkpoint';
    return isSkipped ? state : projection.evolve(state, event);
}
/** A projection with its state so far. */
export class Fold {
    projection;
    state;
    constructor(projection, origin) {
        this.projection = projection;
        this.state = projection.initial(origin);
    }
    add(events) {
        for (const event of events)
            this.state = evolve(this.projection, this.state, event);
    }
}
/** A fold of a user's projection. If that throws, the fold stops and keeps the failure. */
export class GuardedFold {
    projection;
    failure;
    #fold;
    constructor(projection, origin) {
        this.projection = projection;
        this.#attempt(() => (this.#fold = new Fold(projection, origin)));
    }
    /** Meaningful only while there is no failure. */
    get state() {
        return this.#fold?.state;
    }
    add(events) {
        if (this.failure === undefined)
            this.#attempt(() => this.#fold?.add(events));
    }
    #attempt(work) {
        try {
            work();
        }
        catch (error) {
            this.failure = projectionFailure(this.projection, error);
        }
    }
}
