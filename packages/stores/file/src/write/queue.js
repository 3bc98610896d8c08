/** Runs tasks one at a time, in order. A task's failure goes to its own caller alone. */
export class Queue {
    #idle = Promise.resolve();
    run(task) {
        const result = this.#idle.then(task);
        this.#idle = result.catch(() => undefined);
        return result;
    }
}
