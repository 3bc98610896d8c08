import { concatMap, Subject } from 'rxjs';

/** Runs asynchronous tasks one at a time, in order. One that fails does not stop the next. */
export class SerialQueue {
  readonly #tasks = new Subject<() => Promise<void>>();

  constructor() {
    this.#tasks.pipe(concatMap((task) => task())).subscribe();
  }

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#tasks.next(() => Promise.resolve().then(task).then(resolve, reject));
    });
  }

  /** Resolves once all the tasks so far are over. */
  drained(): Promise<void> {
    return this.run(() => undefined);
  }
}
