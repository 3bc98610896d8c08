import { BUCKET_MS, sequenceAtMs } from '../model/time.js';
import { measureBucket } from './kernel.js';
import { LoopWindow } from './loopWindow.js';
/** How many buckets it takes to cover `endMs`, and to hold the last start and the last failure. */
export function tapeLength(sorted, endMs) {
    const last = sorted.items.at(-1);
    const lastStartMs = last === undefined ? 0 : sorted.workOf(last).startMs;
    const lastMarkMs = Math.max(lastStartMs, sorted.failuresMs.at(-1) ?? 0);
    return Math.max(Math.ceil(endMs / BUCKET_MS), sequenceAtMs(lastMarkMs) + 1);
}
function dropEnded(active, atMs) {
    let kept = 0;
    for (const item of active) {
        if (item.endMs > atMs)
            active[kept++] = item;
    }
    while (active.length > kept)
        active.pop();
}
/** The file driver: yields each bucket in which something was observed, skipping silence. */
export function* sweepBuckets(sorted) {
    const { items, workOf, failuresMs } = sorted;
    const loops = new LoopWindow();
    const active = [];
    let itemIndex = 0;
    let failureIndex = 0;
    const take = () => itemIndex < items.length ? workOf(items[itemIndex++]) : undefined;
    const nextFailureMs = () => failureIndex < failuresMs.length ? failuresMs[failureIndex] : Infinity;
    let next = take();
    for (let sequence = 0;; sequence++) {
        if (active.length === 0) {
            const nextMs = Math.min(next?.startMs ?? Infinity, nextFailureMs());
            if (nextMs === Infinity)
                return;
            sequence = sequenceAtMs(nextMs);
        }
        const fromMs = sequence * BUCKET_MS;
        const toMs = fromMs + BUCKET_MS;
        for (; next !== undefined && next.startMs < toMs; next = take()) {
            active.push(next);
            if (next.loopName !== undefined)
                loops.add(next.startMs, next.loopName);
        }
        let errors = 0;
        for (; nextFailureMs() < toMs; failureIndex++)
            errors++;
        const repeats = loops.shareBefore(toMs);
        yield measureBucket({ sequence, fromMs, work: active, errors, repeats });
        dropEnded(active, toMs);
    }
}
