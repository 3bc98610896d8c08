import type { Work, WorkSink } from '@tidepet/plugin-api';
import { MADE_ID_MARK } from '../workTracker.js';

export interface FileSinkOptions {
  readonly fileName: string;
  readonly isMuted: () => boolean;
  /** Takes the usage of the lines that are muted. */
  readonly skipped: Pick<WorkSink, 'usage' | 'usageTotals'>;
}

/**
 * The sink of a session file's reader. A reader gets its state back by reading the file again from
 * its start, and while `isMuted` it reports nothing.
 */
export function mutedSink(sink: WorkSink, options: FileSinkOptions): WorkSink {
  const { fileName, isMuted, skipped } = options;
  let latestMs = -Infinity;
  let countSinceLatest = 0;
  function unlessMuted<Args extends unknown[]>(
    report: (...args: Args) => void,
  ): (...args: Args) => void {
    return (...args) => (isMuted() ? undefined : report(...args));
  }
  /** Each reading makes the same ids, even of a file that has lost its first lines. */
  function makeId(atMs = latestMs): string {
    if (atMs > latestMs) [latestMs, countSinceLatest] = [atMs, 0];
    return `${MADE_ID_MARK}${fileName} ${latestMs} ${countSinceLatest++}`;
  }
  function start(work: Work, atMs?: number): string {
    const id = work.id ?? makeId(atMs);
    if (isMuted()) return id;
    return sink.start(work.id === undefined ? { ...work, id, isIdMade: true } : work, atMs);
  }
  return {
    ...sink,
    start,
    end: unlessMuted(sink.end),
    whole: unlessMuted(sink.whole),
    revise: unlessMuted(sink.revise),
    pause: unlessMuted(sink.pause),
    resume: unlessMuted(sink.resume),
    endOpen: unlessMuted(sink.endOpen),
    record: (fact, data, at) => (isMuted() ? undefined : sink.record(fact, data, at)),
    usage: (report) => (isMuted() ? skipped : sink).usage(report),
    usageTotals: (totals) => (isMuted() ? skipped : sink).usageTotals(totals),
  };
}
