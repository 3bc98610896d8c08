import { GuardedFold } from '@tidepet/projections';
import { distinctUntilChanged, map, startWith, Subject } from 'rxjs';
/** The projections that reacting plugins list, over all of a live log. */
export class ReactionStates {
    #folds = new Map();
    #changes = new Subject();
    constructor(plugins, origin) {
        for (const { react, projections = [] } of plugins) {
            if (react === undefined)
                continue;
            for (const listed of projections)
                this.#folds.set(listed, new GuardedFold(listed, origin));
        }
    }
    get isEmpty() {
        return this.#folds.size === 0;
    }
    add(events) {
        for (const fold of this.#folds.values())
            fold.add(events);
        this.#changes.next();
    }
    /** Undefined for a projection that is not listed. */
    observe(projection) {
        const fold = this.#folds.get(projection);
        if (fold === undefined)
            return undefined;
        const stateNow = () => {
            if (fold.failure !== undefined)
                throw fold.failure;
            return fold.state;
        };
        return this.#changes.pipe(startWith(undefined), map(stateNow), distinctUntilChanged());
    }
    complete() {
        this.#changes.complete();
    }
}
