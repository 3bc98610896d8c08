import { concatMap, Subject } from 'rxjs';
/** Runs asynchronous tasks one at a time, in order. One that fails does not stop the next. */
export class SerialQueue {
    #tasks = new Subject();
    constructor() {
        this.#tasks.pipe(concatMap((task) => task())).subscribe();
    }
    run(task) {
        return new Promise((resolve, reject) => {
            this.#tasks.next(() => Promise.resolve().then(task).then(resolve, reject));
        });
    }
    /** Resolves once all the tasks so far are over. */
    drained() {
        return this.run(() => undefined);
    }
}
