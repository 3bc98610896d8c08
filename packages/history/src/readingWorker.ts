// The entry of a thread that reads runs. The build makes it dist/bin/readingWorker.js.
import { parentPort, workerData } from 'node:worker_threads';
import type { ReadingTask } from './reading.js';
import { RunReader, type ReaderOptions } from './runReader.js';

export interface SharedTasks {
  readonly tasks: readonly ReadingTask[];
  /** The index of the next task that no thread has taken. */
  readonly next: Int32Array;
  readonly options: ReaderOptions;
}

const { tasks, next, options } = workerData as SharedTasks;
const reader = new RunReader(options);
for (;;) {
  const index = Atomics.add(next, 0, 1);
  const task = tasks[index];
  if (task === undefined) break;
  parentPort?.postMessage([index, await reader.read(task)]);
}
