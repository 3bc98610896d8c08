import type { Bucket } from '../model/bucket.js';
import { BUCKET_MS, sequenceAtMs } from '../model/time.js';
import { measureBucket, type Work } from './kernel.js';
import { LoopWindow } from './loopWindow.js';

/** The work of a whole file. */
export interface SortedWork {
  /** In order of start. */
  readonly work: readonly Work[];
  /** In rising order. */
  readonly failuresMs: ArrayLike<number>;
}

/** How many buckets it takes to hold this work, and to cover `durationMs`. */
export function tapeLength({ work, failuresMs }: SortedWork, durationMs: number): number {
  let endMs = durationMs;
  for (const item of work) endMs = Math.max(endMs, item.endMs);
  const lastStartMs = work.at(-1)?.startMs ?? 0;
  const lastFailureMs = failuresMs[failuresMs.length - 1] ?? 0;
  const lastMarkMs = Math.max(lastStartMs, lastFailureMs);
  return Math.max(Math.ceil(endMs / BUCKET_MS), sequenceAtMs(lastMarkMs) + 1);
}

function dropEnded(active: Work[], atMs: number): void {
  let kept = 0;
  for (const item of active) {
    if (item.endMs > atMs) active[kept++] = item;
  }
  while (active.length > kept) active.pop();
}

/** The file driver: yields each bucket in which something was observed, skipping silence. */
export function* sweepBuckets({ work, failuresMs }: SortedWork): Generator<Bucket, void> {
  const loops = new LoopWindow();
  const active: Work[] = [];
  let workIndex = 0;
  let failureIndex = 0;
  for (let sequence = 0; ; sequence++) {
    if (active.length === 0) {
      const nextStartMs = work[workIndex]?.startMs ?? Infinity;
      const nextMs = Math.min(nextStartMs, failuresMs[failureIndex] ?? Infinity);
      if (nextMs === Infinity) return;
      sequence = sequenceAtMs(nextMs);
    }
    const fromMs = sequence * BUCKET_MS;
    const toMs = fromMs + BUCKET_MS;
    for (let item = work[workIndex]; item && item.startMs < toMs; item = work[++workIndex]) {
      active.push(item);
      if (item.loopName !== undefined) loops.add(item.startMs, item.loopName);
    }
    const firstFailureIndex = failureIndex;
    while ((failuresMs[failureIndex] ?? Infinity) < toMs) failureIndex++;
    const errors = failureIndex - firstFailureIndex;
    const repeats = loops.shareBefore(toMs);
    yield measureBucket({ sequence, fromMs, work: active, errors, repeats });
    dropEnded(active, toMs);
  }
}
