import type { WorkSink } from '@tidepet/plugin-api';
import { MADE_ID_MARK } from '../workTracker.js';

/** While `isMuted`, a reader learns a file's earlier lines and reports none of them. Their usage goes to `skipped`. */
export function mutedSink(
  sink: WorkSink,
  isMuted: () => boolean,
  skipped: Pick<WorkSink, 'usage' | 'usageTotals'>,
): WorkSink {
  function unlessMuted<Args extends unknown[]>(
    report: ((...args: Args) => void) | undefined,
  ): (...args: Args) => void {
    return (...args) => (isMuted() ? undefined : report?.(...args));
  }
  return {
    ...sink,
    start: (work, atMs) => (isMuted() ? (work.id ?? MADE_ID_MARK) : sink.start(work, atMs)),
    end: unlessMuted(sink.end),
    whole: unlessMuted(sink.whole),
    pause: unlessMuted(sink.pause),
    resume: unlessMuted(sink.resume),
    endOpen: unlessMuted(sink.endOpen),
    record: (fact, data, options) => (isMuted() ? undefined : sink.record?.(fact, data, options)),
    usage: (report) => (isMuted() ? skipped : sink).usage?.(report),
    usageTotals: (totals) => (isMuted() ? skipped : sink).usageTotals?.(totals),
  };
}
