/** Runs asynchronous tasks one at a time, in order. One that fails does not stop the next. */
export class SerialQueue {
  #idle: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#idle.then(() => task());
    this.#idle = result.then(forget, forget);
    return result;
  }

  /** Resolves once all the tasks so far are over. */
  drained(): Promise<void> {
    return this.run(forget);
  }
}

/** A queue must not keep its last task's result alive. */
function forget(): void {}
